"""Reads the instructions of a block, other than its phis and its branch."""

from __future__ import annotations

from tint_py.core.spirv import opcodes as op
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree, types
from tint_py.reader.spirv.decoding.binary import Refusal, SpirvInstruction
from tint_py.reader.spirv.translating import collectives, images, operations, places
from tint_py.reader.spirv.translating.context import Body, HandleValue, Pointee, Reader
from tint_py.reader.spirv.translating.elements import read_for_each_element
from tint_py.reader.spirv.translating.extended import extended_instruction
from tint_py.reader.spirv.tree import NOTHING, Evaluate, IfStep, Jump, Term
from tint_py.reader.spirv.types import BOOL, VOID, PointerType, ValueType


def instruction(b: Body, at: SpirvInstruction) -> None:
    code, operands = at.code, at.operands
    if b.r.has_split_arrays and read_for_each_element(b, at, instruction):
        return
    if code == op.OpLoad:
        if types.opaque_in(b.r.type(at.type)) is not None:
            b.handles[at.result] = b.handle(operands[0])
        else:
            b.define(at, places.load(b, b.place(operands[0])))
    elif code == op.OpStore:
        if operands[1] in b.r.survey.textures or operands[1] in b.r.survey.samplers:
            _store_handle(b, operands[0], operands[1])
        else:
            places.store(b, b.place(operands[0]), b.value(operands[1]))
    elif code == op.OpAccessChain or code == op.OpInBoundsAccessChain:
        _access_chain(b, at)
    elif code == op.OpVariable:
        _variable(b, at)
    elif code == op.OpExtInst:
        b.define(at, extended_instruction(b, at, b.r.type(at.type)))
    elif code == op.OpFunctionCall:
        _call(b, at)
    elif op.OpSampledImage <= code <= op.OpImageQuerySamples:
        images.image_instruction(b, at)
    elif op.OpAtomicLoad <= code <= op.OpAtomicXor or code == op.OpAtomicFAddEXT:
        collectives.atomic(b, at)
    elif code == op.OpControlBarrier or code == op.OpMemoryBarrier:
        collectives.barrier(b, at)
    elif op.OpGroupNonUniformElect <= code <= op.OpGroupNonUniformQuadSwap:
        b.stop_after_discards()
        b.define(at, collectives.subgroup_operation(b, at, b.r.type(at.type)))
    elif code == op.OpCopyMemory:
        if operands[1] in b.r.survey.textures:
            _store_handle(b, operands[0], operands[1])
        else:
            places.store(b, b.place(operands[0]), b.hold(places.load(b, b.place(operands[1]))))
    elif code == op.OpDemoteToHelperInvocation:
        discard(b)
    elif code == op.OpUndef:
        b.values[at.result] = make.zero(b.r.type(at.type))
    elif code == op.OpArrayLength:
        array = places.step(b, b.place(operands[0]), make.unsigned(operands[1]))
        b.define(at, places.length(array))
    elif code == op.OpCompositeExtract and operands[0] in b.r.survey.textures:
        b.handles[at.result] = _indexed(b.handle(operands[0]), make.unsigned(at.operand(1)))
    elif code == op.OpImageSparseTexelsResident:
        raise Refusal("WGSL cannot ask whether a sparse image's texels are resident")
    elif code == op.OpCopyObject and operands[0] in b.r.survey.textures:
        b.handles[at.result] = b.handle(operands[0])
    elif code == op.OpCopyObject and operands[0] in b.r.survey.uses:
        b.places[at.result] = b.place(operands[0])
    elif code == op.OpImageTexelPointer:
        pass  # The atomic that uses it reads it.
    elif not at.type or not operations.is_operation(code):
        raise Refusal("WGSL has nothing for this instruction")
    elif b.module.decorations_of(at.result).get("FPRoundingMode", 0):
        raise Refusal("WGSL cannot choose how a conversion rounds")
    else:
        b.define(at, operations.compute(b, code, b.r.type(at.type), operands))


def _variable(b: Body, at: SpirvInstruction) -> None:
    type = b.r.pointer_type(at.type).pointee
    if types.opaque_in(type) is not None:
        return
    reference = make.name(b.variable(b.r.name_of(at.result), type))
    b.places[at.result] = place = Pointee(reference, type, "function")
    if len(at.operands) > 1:
        places.store(b, place, b.value(at.operands[1]))


def _store_handle(b: Body, variable: int, value: int) -> None:
    """WGSL has no such variable. One that is stored to once is another name for its value."""
    use = b.r.survey.uses.get(variable)
    if use is None or use.writes != 1 or not b.module.definition(variable).function:
        raise Refusal("WGSL cannot choose between textures or samplers at run time")
    b.handles[variable] = b.handle(value)


def _access_chain(b: Body, at: SpirvInstruction) -> None:
    base = at.operands[0]
    if base in b.r.survey.textures:
        handle = b.handle(base)
        for id in at.operands[1:]:
            handle = _indexed(handle, b.value(id))
        b.handles[at.result] = handle
        return
    place = b.place(base)
    for id in at.operands[1:]:
        place = places.step(b, place, b.value(id))
    b.places[at.result] = place


def _indexed(arrays: HandleValue, index: Term) -> HandleValue:
    texture, sampler = _element(arrays.texture, index), _element(arrays.sampler, index)
    return HandleValue(arrays.type, texture, sampler, arrays.use)


def _passed(handle: Term, type: ValueType) -> list[Term]:
    if type.form != types.ARRAY:
        return [handle]
    return [make.part(handle, index) for index in range(type.count)]


def _element(array: Term, index: Term) -> Term:
    return array if array is NOTHING else make.indexed(array, index)


def is_passed_by_value(r: Reader, parameter: SpirvInstruction) -> bool:
    """glslang passes everything by pointer. That is needed only for what the caller gets back."""
    pointer, use = r.pointer_type(parameter.type), r.survey.uses[parameter.result]
    if pointer.storage_class not in ("Function", "Input"):
        return False
    return not (use.writes and use.callers_see_writes)


def _call(b: Body, at: SpirvInstruction) -> None:
    r = b.r
    callee = r.callees[at.operands[0]]
    arguments: list[Term] = []
    copied: list[object] = []
    changed: list[object] = []
    writes = callee.writes
    for index, parameter in enumerate(callee.summary.function.parameters):
        id, type = at.operands[index + 1], r.type(parameter.type)
        held = type.pointee if isinstance(type, PointerType) else type
        opaque = types.opaque_in(held)
        if opaque is not None:
            handle = b.handle(id)
            r.work.spend(held.count)
            arguments += _passed(handle.texture, held) if opaque.has_image else []
            arguments += _passed(handle.sampler, held) if opaque.has_sampler else []
        elif not isinstance(type, PointerType):
            arguments.append(b.value(id))
        elif is_passed_by_value(r, parameter):
            arguments.append(b.hold(places.load(b, b.place(id))))
            copied += [] if r.survey.uses[parameter.result].writes else [r.survey.uses.get(id)]
        else:
            place = b.place(id)
            if place.layout is not None or place.members or place.reference.form == tree.SWIZZLE:
                raise Refusal("WGSL cannot pass a pointer to this")
            arguments.append(places.address(place))
            writes |= make.written_by(place.reference)
            changed.append(r.survey.uses.get(id))
    if not set(copied).isdisjoint(changed):
        raise Refusal("WGSL cannot pass two pointers to one variable, if it is written")
    arguments += [b.built_ins[name] for name in callee.summary.built_ins]
    for id, is_written in callee.carried.items():
        place = b.place(id)
        arguments.append(places.address(place) if is_written else b.hold(place.reference))
        writes |= make.written_by(place.reference) if is_written else 0
    for rule in callee.rules:
        b.note_rule(rule)
    if callee.summary.excludes_the_killed:
        b.stop_after_discards()
    call = make.call(callee.name, r.type(at.type), arguments)
    call.at_run_time(callee.reads | tree.NOTABLE, writes)
    if call.type is VOID:
        b.emit(Evaluate(call))
    else:
        b.define(at, call)
    is_watched = callee.summary.has_kill and callee.summary.caller_excludes_the_killed
    if is_watched and not b.is_continuing:
        b.emit(IfStep(r.discarded_flag(), b.returning(NOTHING), []))


def discard(b: Body, is_watched: bool = False) -> None:
    b.writes |= tree.CONTROL | tree.BUFFERS
    b.emit(Jump("discard"))
    if is_watched or b.r.survey.may_retry:
        b.assign(b.r.discarded_flag(), make.integer(BOOL, 1))


def kill(b: Body) -> None:
    """After WGSL's `discard`, an invocation goes on, and nothing that it writes is seen.

    That keeps its neighbours' derivatives right. It must still be kept out of subgroup operations,
    which would count it, and out of loops, which may never end for it.
    """
    assert b.summary is not None
    discard(b, b.summary.caller_excludes_the_killed)
    b.discards.append(b.out)
    if b.loops:
        b.stop_after_discards()
