"""What invocations do together: atomics, barriers and subgroup operations."""

from __future__ import annotations

from typing import Final

from tint_py.core.language import extensions
from tint_py.core.options import FENCES
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import MEMORY_SEMANTICS, SCOPE
from tint_py.core.typesystem.kinds import BOOL_KIND, U32_KIND
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree, types
from tint_py.reader.spirv.decoding.binary import Refusal, SpirvInstruction, enumerant
from tint_py.reader.spirv.decoding.ordering import reaches_other_workgroups
from tint_py.reader.spirv.translating import context, helpers, images, places, views
from tint_py.reader.spirv.translating.context import Body, Pointee, Reader
from tint_py.reader.spirv.tree import NOTHING, Evaluate, IfStep, Jump, LoopStep, Term
from tint_py.reader.spirv.types import BOOL, U32, VOID, ValueType

SUBGROUP_UNIFORMITY: Final = "subgroup_uniformity"

_ATOMICS: Final = {
    op.OpAtomicExchange: "atomicExchange",
    op.OpAtomicIIncrement: "atomicAdd",
    op.OpAtomicIDecrement: "atomicSub",
    op.OpAtomicIAdd: "atomicAdd",
    op.OpAtomicFAddEXT: "atomicAdd",
    op.OpAtomicISub: "atomicSub",
    op.OpAtomicSMin: "atomicMin",
    op.OpAtomicUMin: "atomicMin",
    op.OpAtomicSMax: "atomicMax",
    op.OpAtomicUMax: "atomicMax",
    op.OpAtomicAnd: "atomicAnd",
    op.OpAtomicOr: "atomicOr",
    op.OpAtomicXor: "atomicXor",
}
_BARRIERS: Final = {
    "workgroupBarrier": MEMORY_SEMANTICS["WorkgroupMemory"],
    "storageBarrier": MEMORY_SEMANTICS["UniformMemory"],
    "textureBarrier": MEMORY_SEMANTICS["ImageMemory"],
}
_ORDERINGS: Final = 0b11110  # From Acquire to SequentiallyConsistent.


def atomic(b: Body, at: SpirvInstruction) -> None:
    if b.module.definition(at.operands[0]).code == op.OpImageTexelPointer:
        _texture_atomic(b, at)
        return
    place = b.place(at.operands[0])
    if place.layout is not None and place.layout.form == context.WORDS and place.type.is_scalar:
        if place.type.kind.is_float:
            raise Refusal("WGSL has no atomics on floats in a buffer with two views")
        result = _atomic(b, at, views.word_of(place, place.layout))
        result = result if result is NOTHING else make.convert(result, place.type)
    else:
        result = _atomic(b, at, place)
    if result is not NOTHING:
        b.define(at, result)


def _atomic(b: Body, at: SpirvInstruction, place: Pointee) -> Term:
    code, layout, type = at.code, place.layout, place.type
    if layout is None or layout.form != context.ATOMIC:
        raise Refusal("WGSL has atomics only in variables of storage and workgroup memory")
    semantics = b.module.number(at.operands[2])
    if semantics & _ORDERINGS and semantics & sum(_BARRIERS.values()):
        raise Refusal("WGSL's atomics are relaxed, and cannot order other memory")
    if type.kind.bits == 64:
        b.r.require(extensions.INT64_ATOMICS, "64-bit atomics")
    elif type.kind.is_float:
        b.r.require(extensions.FLOAT_ATOMICS, "atomics on floats")
    if code == op.OpAtomicLoad:
        return places.load(b, place)
    if code == op.OpAtomicStore:
        places.store(b, place, make.convert(b.value(at.operands[3]), type))
        return NOTHING
    if code == op.OpAtomicCompareExchange:
        values = [make.convert(b.value(id), type) for id in at.operands[4:6]]
        return _compare_exchange(b, place, values[1], values[0])
    if code not in _ATOMICS:
        raise Refusal("WGSL has nothing for this instruction")
    is_step = code == op.OpAtomicIIncrement or code == op.OpAtomicIDecrement
    value = make.filled(type, 1) if is_step else make.convert(b.value(at.operands[3]), type)
    if op.OpAtomicSMin <= code <= op.OpAtomicUMax:
        value = make.with_sign(value, code == op.OpAtomicSMin or code == op.OpAtomicSMax)
        if value.type is not type:
            return _of_the_other_sign(b, place, _ATOMICS[code][6:].lower(), value)
    return _update(place, _ATOMICS[code], type, [value])


def _update(place: Pointee, function: str, result: ValueType, values: list[Term]) -> Term:
    call = make.call(function, result, [places.address(place), *values])
    return call.at_run_time(0, make.written_by(place.reference))


def _compare_exchange(b: Body, place: Pointee, expected: Term, value: Term) -> Term:
    """WGSL's may fail for no reason, and SPIR-V's may not."""
    old = make.name(b.variable("old", place.type))
    _retry(b, place, old, [expected, value], make.compare("!=", old, expected))
    return old


def _of_the_other_sign(b: Body, place: Pointee, function: str, value: Term) -> Term:
    """A minimum or a maximum that takes a `u32` as an `i32`, or the reverse."""
    old = make.name(b.variable("old", place.type))
    b.assign(old, places.load(b, place))
    chosen = make.call(function, value.type, [make.convert(old, value.type), value])
    _retry(b, place, old, [old, make.convert(chosen, place.type)], None)
    return old


def _retry(b: Body, place: Pointee, old: Term, values: list[Term], gives_up: Term | None) -> None:
    """The loop is written in place, since wgpu cannot pass a function a pointer to an atomic."""
    loop = LoopStep()
    loop.has_break = True
    b.emit(loop)
    outside, b.out = b.out, loop.body
    result = b.hold(_update(place, "atomicCompareExchangeWeak", VOID, values), "result")
    b.assign(old, make.member(result, "old_value", place.type))
    is_done = make.member(result, "exchanged", BOOL)
    if gives_up is not None:
        is_done = make.binary("||", BOOL, is_done, gives_up)
    if b.r.survey.has_discard and b.r.survey.may_retry:  # A helper invocation never exchanges.
        is_done = make.binary("||", BOOL, is_done, b.r.discarded_flag())
    b.emit(IfStep(is_done, [Jump("break")], []))
    b.out = outside


def _texture_atomic(b: Body, at: SpirvInstruction) -> None:
    b.r.require(extensions.TEXTURE_ATOMICS, "atomics on textures")
    pointer, function = b.module.definition(at.operands[0]), _ATOMICS.get(at.code, "")[6:]
    if function in ("", "Exchange", "Sub"):
        raise Refusal("WGSL has no such atomic on a texture")
    handle, type = b.handle(pointer.operands[0]), b.r.type(at.type)
    value = make.filled(type, 1) if at.code == op.OpAtomicIIncrement else b.value(at.operands[3])
    is_signed = at.code == op.OpAtomicSMin or at.code == op.OpAtomicSMax
    if function in ("Min", "Max") and is_signed != type.kind.is_signed:
        raise Refusal("WGSL compares texels only with their own signedness")
    arguments = images.texel_address(b, pointer, handle, {})
    call = make.call(f"textureAtomic{function}", VOID, [*arguments, value])
    b.emit(Evaluate(call.at_run_time(0, tree.BUFFERS)))
    b.r.refusals[at.result] = Refusal("an atomic on a texture has no result in WGSL")


def barrier(b: Body, at: SpirvInstruction) -> None:
    r, is_control = b.r, at.code == op.OpControlBarrier
    scope, semantics = b.module.number(at.operands[0]), b.module.number(at.operands[1 + is_control])
    if scope == SCOPE["Invocation"]:
        return
    if reaches_other_workgroups(b.module, at):
        _refuse_an_exchange_between_workgroups(r, at)
    if at in r.fences.lone:
        assert b.summary is not None
        if not r.may_add_barriers or b.summary.stages != {"GLCompute"}:
            if at in r.fences.before_atomics and b.summary.stages == {"GLCompute"}:
                reason = "WGSL orders memory round an atomic only where the whole workgroup waits"
                r.unless_relaxed(FENCES, reason)
            return
        r.has_added_barrier = True
    elif is_control and not r.may_add_barriers:
        semantics |= r.fences.lone_memory
    if scope == SCOPE["Subgroup"]:
        b.r.require(extensions.SUBGROUP_BARRIER, "barrier for a subgroup")
        if semantics & _BARRIERS["textureBarrier"] and b.r.survey.writes_images:
            raise Refusal("WGSL's barrier for a subgroup does not order the use of images")
        functions = ["subgroupBarrier"]
    else:
        functions = [name for name, memory in _BARRIERS.items() if semantics & memory]
        if not b.r.survey.writes_images and "textureBarrier" in functions[1:]:
            functions.pop()
    for function in functions or (["workgroupBarrier"] if is_control else []):
        recent = [s.value.text if isinstance(s, Evaluate) else "" for s in b.out[-3:]]
        while recent and recent[-1] in _BARRIERS and recent[-1] != function:
            recent.pop()
        if recent[-1:] != [function]:
            call = make.call(function, VOID, [])
            wait = Evaluate(call.at_run_time(0, tree.CONTROL | tree.WORKGROUP | tree.BUFFERS))
            wait.comment = b.module.whereabouts()
            b.emit(wait)
            b.note_rule(context.BARRIER_RULE)


def _refuse_an_exchange_between_workgroups(r: Reader, at: SpirvInstruction) -> None:
    """That takes coherent memory, and a flag in an atomic or in the same memory."""
    is_lone = at in r.fences.lone
    if is_lone or any(use.atomics for use in r.survey.outer_memory):
        for use in r.survey.outer_memory:
            has_attribute = not use.is_image and r.dialect.offers(extensions.COHERENT)
            is_shared = (use.is_coherent or use.is_volatile) and use.is_exchanged()
            if is_shared and (is_lone or not has_attribute):
                reason = "WGSL cannot order the memory of one workgroup against another's"
                if "GLCompute" not in use.stages:
                    reason = "WGSL cannot order memory between the invocations of a draw"
                r.unless_relaxed(FENCES, reason)


_EXCHANGES: Final = {
    op.OpGroupNonUniformAll: "subgroupAll",
    op.OpGroupNonUniformAny: "subgroupAny",
    op.OpGroupNonUniformBallot: "subgroupBallot",
}
_MOVES: Final = {
    op.OpGroupNonUniformBroadcast: "subgroupBroadcast",
    op.OpGroupNonUniformBroadcastFirst: "subgroupBroadcastFirst",
    op.OpGroupNonUniformShuffle: "subgroupShuffle",
    op.OpGroupNonUniformShuffleXor: "subgroupShuffleXor",
    op.OpGroupNonUniformShuffleUp: "subgroupShuffleUp",
    op.OpGroupNonUniformShuffleDown: "subgroupShuffleDown",
    op.OpGroupNonUniformQuadBroadcast: "quadBroadcast",
}
_SWAPS: Final = {0: "quadSwapX", 1: "quadSwapY", 2: "quadSwapDiagonal"}
# From OpGroupNonUniformIAdd on.
_REDUCTIONS: Final = "Add Add Mul Mul Min Min Min Max Max Max And Or Xor And Or Xor".split()
_SIGNEDNESS: Final = {
    op.OpGroupNonUniformSMin: True,
    op.OpGroupNonUniformUMin: False,
    op.OpGroupNonUniformSMax: True,
    op.OpGroupNonUniformUMax: False,
}
_SCANS: Final = {"Reduce": "", "InclusiveScan": "Inclusive", "ExclusiveScan": "Exclusive"}


def subgroup_operation(b: Body, at: SpirvInstruction, type: ValueType) -> Term:
    code = at.code
    if b.module.number(at.operands[0]) != SCOPE["Subgroup"]:
        raise Refusal("WGSL has this only for a subgroup")
    b.r.require(extensions.SUBGROUPS, "subgroups")
    if code == op.OpGroupNonUniformElect:
        return _collective(b, "subgroupElect", type, [])
    if op.OpGroupNonUniformInverseBallot <= code <= op.OpGroupNonUniformBallotFindMSB:
        return make.convert(_of_a_ballot(b, at), type)
    if code in _EXCHANGES:
        return _collective(b, _EXCHANGES[code], type, [b.value(at.operands[1])])
    is_reduction = op.OpGroupNonUniformIAdd <= code <= op.OpGroupNonUniformLogicalXor
    value = b.value(at.operands[2 if is_reduction else 1])
    if value.type.kind is BOOL_KIND:
        value = make.as_u32(value)
    if code == op.OpGroupNonUniformAllEqual:
        first = _collective(b, "subgroupBroadcastFirst", value.type, [value])
        equal = make.compare("==", value, first)
        return _collective(b, "subgroupAll", type, [make.call("all", BOOL, [equal])])
    others: list[Term] = []
    if is_reduction:
        operation = enumerant("GroupOperation", at.operands[1])
        reduction = _REDUCTIONS[code - op.OpGroupNonUniformIAdd]
        if operation not in _SCANS or (operation != "Reduce" and reduction not in ("Add", "Mul")):
            raise Refusal(f"WGSL has no {operation} of this")
        function = f"subgroup{_SCANS[operation]}{reduction}"
        value = make.with_sign(value, _SIGNEDNESS[code]) if code in _SIGNEDNESS else value
    elif code in _MOVES:
        function, others = _MOVES[code], [make.as_u32(b.value(id)) for id in at.operands[2:]]
        if function == "subgroupBroadcast" and not others[0].is_constant:
            function = "subgroupShuffle"
    elif b.module.number(at.operands[2]) in _SWAPS:
        function = _SWAPS[b.module.number(at.operands[2])]
    else:
        raise Refusal("a quad has no such direction")
    return make.convert(_collective(b, function, value.type, [value, *others]), type)


def _collective(b: Body, function: str, type: ValueType, arguments: list[Term]) -> Term:
    b.r.doubtful_rules.add(SUBGROUP_UNIFORMITY)
    return make.call(function, type, arguments).at_run_time(tree.CONTROL | tree.NOTABLE)


def _of_a_ballot(b: Body, at: SpirvInstruction) -> Term:
    code, is_count = at.code, at.code == op.OpGroupNonUniformBallotBitCount
    ballot, type = b.value(at.operands[2 if is_count else 1]), types.numeric(U32_KIND, 4)
    if code <= op.OpGroupNonUniformBallotBitExtract:
        if code == op.OpGroupNonUniformInverseBallot:
            lane = b.built_ins["SubgroupLocalInvocationId"]
        else:
            lane = make.as_u32(b.value(at.operands[2]))
        word = make.indexed(ballot, make.binary("/", U32, lane, make.unsigned(32)))
        bit = make.binary("%", U32, lane, make.unsigned(32))
        return make.call("extractBits", U32, [word, bit, make.unsigned(1)])
    operation = enumerant("GroupOperation", at.operands[1]) if is_count else "Reduce"
    end = b.built_ins["SubgroupSize" if operation == "Reduce" else "SubgroupLocalInvocationId"]
    if operation == "InclusiveScan":
        end = make.binary("+", U32, end, make.unsigned(1))
    bits = helpers.call(b.r, "ballot_below", type, type, [ballot, end])
    if is_count:
        return make.call(
            "dot", U32, [make.call("countOneBits", type, [bits]), make.filled(type, 1)]
        )
    helper = "ballot_first" if code == op.OpGroupNonUniformBallotFindLSB else "ballot_last"
    return helpers.call(b.r, helper, type, U32, [bits])
