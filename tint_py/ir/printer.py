"""The IR as text, for `--format ir` and for tests."""

from __future__ import annotations

import re

from tint_py.core.diagnostics.problems import abbreviate
from tint_py.core.evaluation.constants import Composite, Constant, Value, int_value, spell
from tint_py.core.language import memory
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import VOID, Struct
from tint_py.ir import native
from tint_py.ir import nodes as ir

_LONGEST_TEXT = 200  # Of a name or a constant, which may be printed any number of times.


def print_shader(shader: ir.Shader) -> str:
    printer = _Printer()
    for variable in shader.variables:
        printer.variable(variable)
    for function in shader.functions:
        printer.function(function)
    return "\n".join(printer.constants + printer.lines).lstrip("\n") + "\n"


def _short(name: str) -> str:
    return abbreviate(name, _LONGEST_TEXT)


def _attributes(io: StageIO | None) -> str:
    if io is None:
        return ""
    text = f"@builtin({io.builtin}) " if io.builtin else f"@location({io.location}) "
    if io.blend_src >= 0:
        text += f"@blend_src({io.blend_src}) "
    if io.interpolation:
        text += f"@interpolate({io.interpolation}" + (f", {io.sampling}) " if io.sampling else ") ")
    return text + ("@invariant " if io.invariant else "")


class _Printer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.constants: list[str] = []
        self.depth = 0
        self.names: dict[object, str] = {}
        self.uses: dict[str, int] = {}

    def line(self, text: str) -> None:
        self.lines.append("  " * self.depth + text)

    def name(self, thing: object, wanted: str) -> str:
        if thing not in self.names:
            wanted = _short(wanted)
            count = self.uses[wanted] = self.uses.get(wanted, 0) + 1
            suffix = str(count) if not wanted else f".{count}" if count > 1 else ""
            self.names[thing] = f"%{wanted}{suffix}"
        return self.names[thing]

    def operand(self, value: Value) -> str:
        value = ir.current(value)
        if isinstance(value, Constant):
            return self.constant(value)
        if isinstance(value, ir.Reinterpreted):
            return f"({self.operand(value.value)} as {_short(value.type.name)})"
        if isinstance(value, ir.Place):
            return self.place(value)
        if isinstance(value, ir.View):
            buffer, extent = self.operand(value.buffer), self.operand(value.extent)
            return f"view<{_short(value.type.name)}>({buffer}, {extent})"
        if isinstance(value, ir.Instruction):
            return self.name(value, value.label)
        assert isinstance(value, ir.Variable | ir.Parameter)
        return self.name(value, value.name)

    def constant(self, constant: Constant) -> str:
        """A long one is spelled once, under a name, however often it is used or nested."""
        if not isinstance(constant, Composite):
            return spell(constant)
        if constant not in self.names:
            parts = [self.constant(element) for element in constant.elements]
            text = f"{_short(constant.type.name)}({', '.join(parts)})"
            if len(text) <= _LONGEST_TEXT:
                return text
            if text not in self.names:
                self.constants.append(f"const {self.name(text, 'const')} = {text}")
            self.names[constant] = self.names[text]
        return self.names[constant]

    def place(self, place: ir.Place) -> str:
        text, type = self.operand(place.root), place.root.type
        for index in place.indices:
            if isinstance(type, Struct):
                member = type.members[int_value(index)]
                text, type = f"{text}.{_short(member.name)}", member.type
            else:
                text, type = f"{text}[{self.operand(index)}]", types.component_type(type, 0)
        return text

    def variable(self, variable: ir.Variable) -> None:
        mode = f", {variable.access}" if variable.space is memory.STORAGE else ""
        text = f"var<{variable.space}{mode}> {self.operand(variable)}: {_short(variable.type.name)}"
        if variable.group >= 0:
            text = f"@group({variable.group}) @binding({variable.binding}) {text}"
        if variable.initializer is not None:
            text += f" = {self.constant(variable.initializer)}"
        self.line(_attributes(variable.io) + text)

    def function(self, function: ir.Function) -> None:
        self.line("")
        if function.stage:
            size = ", ".join([str(n) for n in function.workgroup_size])
            self.line(f"@{function.stage}" + (f" @workgroup_size({size})" if size else ""))
        parameters = [
            f"{_attributes(p.io)}{self.operand(p)}: "
            + ("&" if isinstance(p, ir.Variable) else "")
            + _short(p.type.name)
            for p in function.parameters
        ]
        result = (
            ""
            if function.result is VOID
            else f" -> {_attributes(function.result_io)}{_short(function.result.name)}"
        )
        self.line(f"fn {self.name(function, function.name)}({', '.join(parameters)}){result} {{")
        self.depth += 1
        for variable in function.locals:
            self.variable(variable)
        self.depth -= 1
        self.block(function.body)
        self.line("}")

    def block(self, block: ir.Block) -> None:
        self.depth += 1
        for instruction in block:
            if instruction.replacement is None:
                self.instruction(instruction)
        self.depth -= 1

    def instruction(self, instruction: ir.Instruction) -> None:
        text = self.operation(instruction).rstrip()
        if instruction.type is not VOID:
            text = f"{self.operand(instruction)}: {_short(instruction.type.name)} = {text}"
        if isinstance(instruction, ir.Control):
            self.control(instruction, text)
        else:
            self.line(text)

    def operation(self, instruction: ir.Instruction) -> str:
        operands = [self.operand(operand) for operand in instruction.operands()]
        what = re.sub("(?<=.)(?=[A-Z])", "_", type(instruction).__name__).lower()
        match instruction:
            case ir.Binary():
                return f" {instruction.operator} ".join(operands)
            case ir.Unary():
                what = instruction.operator.name
            case ir.Call():
                what += " " + self.name(instruction.function, instruction.function.name)
            case ir.BuiltinCall() | ir.PointerCall():
                what = instruction.function.name
            case ir.TextureCall() | ir.ImageCall():
                what = "image " * isinstance(instruction, ir.ImageCall) + instruction.function.name
                operands = [f"{role}={operands[i]}" for i, role in enumerate(instruction.arguments)]
            case native.MatrixAccess():
                what += " by columns" if instruction.is_column_major else " by rows"
            case native.MatrixArithmetic():
                return f" {instruction.operator} ".join(operands)
            case native.QueryOperation():
                what = "query " + instruction.name
            case ir.ViewExtent():
                what += f"<{_short(instruction.viewed.name)}>"
            case ir.Shuffle():
                operands.append(str(instruction.indices))
        return f"{what} {', '.join(operands)}"

    def control(self, control: ir.Control, heading: str) -> None:
        if isinstance(control, ir.Switch):
            self.line(heading + " {")
            for index, block in enumerate(control.blocks):
                selectors = [str(selector) for selector in control.cases[index]]
                self.line(
                    f"case {', '.join(selectors + ['default'] * (index == control.default))}:"
                )
                self.block(block)
        else:
            is_finite = isinstance(control, ir.Loop) and control.is_finite
            self.line(heading + (" (finite) {" if is_finite else " {"))
            self.block(control.blocks[0])
            if control.blocks[1]:
                self.line("} else {" if isinstance(control, ir.If) else "} continuing {")
                self.block(control.blocks[1])
        self.line("}")
