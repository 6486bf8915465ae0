"""Reads a function or an entry point, tidies it, and writes it."""

from __future__ import annotations

from typing import Final

from tint_py.core.language import extensions
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree, types
from tint_py.reader.spirv.decoding.binary import (
    Refusal,
    SpirvEntryPoint,
    SpirvInstruction,
    enumerant,
)
from tint_py.reader.spirv.decoding.usage import FunctionUse
from tint_py.reader.spirv.printing.spelling import text, type_text
from tint_py.reader.spirv.printing.statements import Printer
from tint_py.reader.spirv.tidying.inlining import inline
from tint_py.reader.spirv.tidying.scopes import place_declarations
from tint_py.reader.spirv.tidying.shapes import falls_through, reshape
from tint_py.reader.spirv.translating import context
from tint_py.reader.spirv.translating.carried import carried_by, declare_carried
from tint_py.reader.spirv.translating.context import Body, Callee, HandleValue, Pointee, Reader
from tint_py.reader.spirv.translating.control_flow import read_blocks
from tint_py.reader.spirv.translating.elements import MOST_ELEMENTS, split_array
from tint_py.reader.spirv.translating.instructions import is_passed_by_value
from tint_py.reader.spirv.translating.interface import (
    Interface,
    Varying,
    as_declared,
    built_in_port,
)
from tint_py.reader.spirv.translating.variables import sampler_type_of, texture_type_of
from tint_py.reader.spirv.tree import NOTHING, Jump, Step, Symbol, Term
from tint_py.reader.spirv.types import VOID, ArrayType, PointerType

STAGES: Final = {"Vertex": "vertex", "Fragment": "fragment", "GLCompute": "compute"}

_POINTER_SPACES: Final = {
    "Function": "function",
    "Private": "private",
    "Output": "private",
    "Workgroup": "workgroup",
    "StorageBuffer": "storage",
}
# What WebGPU does anyway, and promises that only let a driver go faster.
_HARMLESS_MODES: Final = {
    *("OriginUpperLeft", "DepthReplacing", "DepthGreater", "DepthLess", "DepthUnchanged"),
    *("LocalSize", "LocalSizeId", "FPFastMathDefault"),
}


class _Parameter:
    def __init__(self, attributes: str, variable: Symbol, type: str) -> None:
        self.attributes = attributes
        self.variable = variable
        self.type = type


def read_function(r: Reader, summary: FunctionUse) -> None:
    function = summary.function
    r.module.at = function.declaration
    b = Body(r, summary, r.type(function.declaration.type))
    parameters: list[_Parameter] = []
    for at in function.parameters:
        r.module.at = at
        _parameter(b, at, parameters)
    r.module.at = function.declaration
    for built_in in summary.built_ins:
        port = built_in_port(r, built_in, "")
        b.built_ins[built_in] = _added(parameters, port.name, port.type, port.type.name)
    for id, built_in in summary.built_in_variables.items():
        type = r.pointer_type(r.module.definition(id).type).pointee
        b.places[id] = Pointee(as_declared(b.built_ins[built_in], type), type, context.INPUT)
    callee = Callee(r.names.take(r.name_of(function.id, f"function_{function.id}")), summary)
    callee.carried = carried_by(r, summary)
    for id, is_written in callee.carried.items():
        type, name = r.pointer_type(r.module.definition(id).type).pointee, r.name_of(id)
        if is_written:
            b.places[id] = _pointer(b, parameters, name, type, "function")
        else:
            value = _added(parameters, name, type, type_text(r, type))
            b.places[id] = Pointee(value, type, context.INPUT)
    result = "" if b.result is VOID else type_text(r, b.result)
    _write(b, f"fn {callee.name}", parameters, result, _read_body(b, summary, bool(result)))
    callee.reads, callee.writes = b.reads & tree.GLOBALS, b.writes & tree.GLOBALS
    callee.rules = b.rules
    r.callees[function.id] = callee


def _added(parameters: list[_Parameter], name: str, type: types.ValueType, written: str) -> Term:
    parameters.append(_Parameter("", Symbol(name, type), written))
    return make.name(parameters[-1].variable)


def _handle(parameters: list[_Parameter], name: str, type: types.ValueType, written: str) -> Term:
    """An array is passed an element at a time."""
    if not isinstance(type, ArrayType):
        return _added(parameters, name, type, written)
    if not 0 < type.count <= MOST_ELEMENTS:
        raise Refusal("WGSL cannot pass so long an array of textures or samplers")
    names = [f"{name}_{index}" for index in range(type.count)]
    return split_array(type, [_added(parameters, each, type.parts[0], written) for each in names])


def _pointer(
    b: Body, parameters: list[_Parameter], name: str, type: types.ValueType, space: str
) -> Pointee:
    variable = Symbol(name, type, b.next_bit() if space == "function" else tree.VARIABLES)
    variable.is_pointer = True
    access = ", read_write" if space == "storage" else ""
    parameters.append(_Parameter("", variable, f"ptr<{space}, {type_text(b.r, type)}{access}>"))
    return Pointee(make.name(variable), type, space)


def _parameter(b: Body, at: SpirvInstruction, parameters: list[_Parameter]) -> None:
    r, id = b.r, at.result
    declared, name = r.type(at.type), r.name_of(id, f"argument{len(parameters)}")
    type = declared.pointee if isinstance(declared, PointerType) else declared
    opaque = types.opaque_in(type)
    if opaque is not None and id in r.survey.textures:
        r.has_split_arrays |= opaque is not type
        r.work.spend(type.count)
        use, texture, sampler, written = r.survey.textures[id].leader(), NOTHING, NOTHING, ""
        if opaque.has_image:
            written = texture_type_of(r, opaque, use, None)
            texture = _handle(parameters, name, type, written)
            name += "_sampler"
        if opaque.has_sampler:
            sampler = _handle(parameters, name, type, sampler_type_of(r, id, written))
        b.handles[id] = HandleValue(opaque, texture, sampler, use)
    elif not isinstance(declared, PointerType):
        b.values[id] = _added(parameters, name, type, type_text(r, type))
    elif not is_passed_by_value(r, at):
        space = _POINTER_SPACES.get(declared.storage_class)
        if space is None:
            raise Refusal(f"WGSL cannot pass a pointer to {declared.storage_class} memory")
        b.places[id] = _pointer(b, parameters, name, type, space)
    elif r.survey.uses[id].writes:
        b.places[id] = place = Pointee(make.name(b.variable(name, type)), type, "function")
        b.assign(place.reference, _added(parameters, name + "_in", type, type_text(r, type)))
    else:
        b.places[id] = Pointee(
            _added(parameters, name, type, type_text(r, type)), type, context.INPUT
        )


def read_entry_point(
    r: Reader, entry: SpirvEntryPoint, name: str, varyings: dict[int, list[Varying]]
) -> None:
    r.module.at = entry.declaration
    summary = r.survey.functions[entry.function]
    if summary.function.parameters or r.type(summary.function.declaration.type) is not VOID:
        raise Refusal("an entry point's function must take nothing and return nothing")
    r.work.spend(summary.function.size)  # Any number of entry points may have the same one.
    b = Body(r, summary)
    attributes = f"@{STAGES[entry.model]} "
    if entry.model == "GLCompute":
        attributes += f"@workgroup_size({_workgroup_size(b, entry)}) "
    interface = Interface(b, entry)
    interface.connect(varyings)
    declare_carried(b, summary)
    body = _read_body(b, summary, bool(interface.result))
    parameters = [_Parameter(a, v, type_text(r, v.type)) for a, v in interface.parameters()]
    for at in r.module.modes.get(entry.function, []):
        r.module.at = at
        r.work.spend(1)
        mode = enumerant("ExecutionMode", at.operands[1])
        if mode == "EarlyFragmentTests":
            # When the tests are made shows only if the shader has effects, or sets the depth.
            if b.writes & tree.BUFFERS or interface.sets_coverage:
                r.require(extensions.EARLY_DEPTH_TEST, "early fragment tests")
                attributes += "@early_depth_test(force) "
        elif mode not in _HARMLESS_MODES:
            raise Refusal(f"WGSL has nothing for the execution mode {mode}")
    _write(b, f"{attributes}fn {name}", parameters, interface.result, body)


def _workgroup_size(b: Body, entry: SpirvEntryPoint) -> str:
    """The constant that is decorated as the size comes before any execution mode."""
    module, sizes = b.module, []
    for at in module.modes.get(entry.function, []):
        mode = enumerant("ExecutionMode", at.operands[1])
        if mode == "LocalSize":
            sizes = [make.integer(types.I32, at.operand(index)) for index in range(2, 5)]
        elif mode == "LocalSizeId":
            sizes = [b.value(at.operand(index)) for index in range(2, 5)]
    if b.r.workgroup_size:
        sizes = [make.part(b.value(b.r.workgroup_size), index) for index in range(3)]
    if not sizes:
        raise Refusal("a compute entry point needs a workgroup size")
    written = [
        str(size.integer) if size.form == tree.LITERAL else text(b.r, make.as_u32(size))
        for size in sizes
    ]
    while len(written) > 1 and written[-1] == "1":
        written.pop()
    return ", ".join(written)


def _read_body(b: Body, summary: FunctionUse, has_result: bool) -> list[Step]:
    read_blocks(b, summary.function)
    b.module.at = summary.function.declaration
    if has_result and falls_through(b.out):
        b.out += b.returning(NOTHING)
    return reshape(inline(b.out))


def _write(b: Body, head: str, parameters: list[_Parameter], result: str, body: list[Step]) -> None:
    if not result and body and isinstance(body[-1], Jump) and body[-1].keyword == "return":
        body.pop()
    place_declarations(body)
    printer = Printer(b.r)
    listed = [f"{p.attributes}{printer.name(p.variable)}: {p.type}" for p in parameters]
    printer.lines.append(f"{head}({', '.join(listed)}){' -> ' if result else ''}{result} {{")
    b.r.text.spend(len(printer.lines[0]))
    printer.block(body)
    b.r.declarations.append("\n".join(printer.lines))
