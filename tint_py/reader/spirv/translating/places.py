"""Follows pointers, and loads and stores through them, part by part where a layout asks for it."""

from __future__ import annotations

from typing import Final

from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree, types
from tint_py.reader.spirv.decoding.binary import Refusal
from tint_py.reader.spirv.translating import context, views
from tint_py.reader.spirv.translating.context import Body, Layout, Pointee
from tint_py.reader.spirv.tree import Assign, Evaluate, IfStep, Jump, LoopStep, Step, Term
from tint_py.reader.spirv.types import I32, U32, VOID

_MOST_UNROLLED: Final = 4  # A longer array is copied by a loop.


def step(b: Body, place: Pointee, index: Term) -> Pointee:
    """One index of an access chain."""
    layout, reference, type = place.layout, place.reference, place.type
    number = index.integer if index.form == tree.LITERAL else None
    is_inside = number is not None and 0 <= number < type.count
    if place.members:
        member = place.members[number] if number is not None and is_inside else None
        if member is None:
            raise Refusal("this indexes a member that the structure does not have")
        return member
    if layout is None:
        part = make.indexed(reference, index)
        return Pointee(part, part.type, place.space)
    if layout.form == context.WORDS:
        return views.step(place, layout, index)
    part_type = type.part(-1 if number is None else number)
    if layout.form == context.TRANSPOSED:
        if place.column is None:
            column = Pointee(reference, part_type, place.space, layout)
            column.column = index
            return column
        return step(b, step(b, _untransposed(place, layout), index), place.column)
    if layout.form == context.UNWRAPPED:
        return Pointee(reference, part_type, place.space, layout.parts[0])
    if layout.form == context.MEMBERS and number is not None and is_inside:
        inner, name = layout.parts[number], layout.members[number]
        member_reference = make.member(reference, name, inner.stored) if name else reference
        return Pointee(member_reference, part_type, place.space, inner)
    if layout.form == context.MEMBERS:
        if make.written_by(reference):
            raise Refusal("WGSL cannot index writable memory that is packed so tightly")
        return Pointee(make.indexed(b.hold(load(b, place)), index), part_type, place.space)
    element = make.indexed(reference, index)
    if layout.form == context.BOOLEAN:
        return Pointee(element, part_type, place.space, layout)
    if layout.form == context.PADDED_ELEMENTS:
        element = make.part(element, 0)
    return Pointee(element, part_type, place.space, layout.parts[0])


def _untransposed(place: Pointee, layout: Layout) -> Pointee:
    """The matrix whose columns are a row-major one's rows."""
    inner = layout.parts[0]
    if place.column is None:
        return Pointee(place.reference, types.transposed(place.type), place.space, inner)
    row = types.numeric(place.type.kind, _row_length(inner))
    return Pointee(place.reference, types.matrix(row, place.type.count), place.space, inner)


def _row_length(rows: Layout) -> int:
    return rows.parts[0].stored.count if rows.parts else rows.stored.parts[0].count


def address(place: Pointee) -> Term:
    return make.unary("&", place.reference).at_run_time(0)


def length(array: Pointee) -> Term:
    count, layout = make.call("arrayLength", U32, [address(array)]), array.layout
    if layout is not None and layout.form == context.WORDS and array.type.form == types.ARRAY:
        return views.length(array, layout, count)
    return count


def load(b: Body, place: Pointee) -> Term:
    layout, type = place.layout, place.type
    if layout is None:
        if place.members:
            raise Refusal("WGSL cannot copy a whole block of built-ins")
        return place.reference
    if layout.form == context.ATOMIC:
        return make.call("atomicLoad", type, [address(place)]).at_run_time(tree.NOTABLE)
    if layout.form == context.BOOLEAN:
        return make.convert(place.reference, type)
    if layout.form == context.WORDS and type.is_scalar:
        return make.bitcast(load(b, views.word_of(place, layout)), type)
    if layout.form == context.TRANSPOSED and place.column is None:
        return make.transpose(b.hold(load(b, _untransposed(place, layout))))
    if _needs_a_loop(place, layout):
        copy = make.name(b.variable("", type))
        _copy_in_a_loop(b, Pointee(copy, type, "function"), place)
        return copy
    b.r.work.spend(type.count)
    parts = [load(b, step(b, place, make.integer(I32, index))) for index in range(type.count)]
    return make.construct(type, parts)


def store(b: Body, place: Pointee, value: Term) -> None:
    """`value` may be used several times."""
    layout, type = place.layout, place.type
    if value.type is not type:
        raise Refusal("the value does not have the type that the pointer needs")
    if place.space == context.POINT_SIZE:
        if value.form != tree.LITERAL or value.real != 1.0:
            how = 'give --relax point-size, or relax=["point-size"] in Python'
            raise Refusal("WGSL has no point size but 1", f"to drop it, {how}")
    elif place.members or not make.written_by(place.reference):
        raise Refusal("WGSL cannot write to this")
    elif layout is None:
        if not _extend_swizzle(b, place, value):
            _assign(b, place.reference, value)
    elif layout.form == context.ATOMIC:
        call = make.call("atomicStore", VOID, [address(place), value])
        b.emit(Evaluate(call.at_run_time(0, make.written_by(place.reference))))
    elif layout.form == context.BOOLEAN:
        b.assign(place.reference, make.as_u32(value))
    elif layout.form == context.WORDS and type.is_scalar:
        store(b, views.word_of(place, layout), make.bitcast(value, U32))
    elif layout.form == context.TRANSPOSED and place.column is None:
        store(b, _untransposed(place, layout), b.hold(make.transpose(value)))
    elif _needs_a_loop(place, layout):
        _copy_in_a_loop(b, place, Pointee(value, type, context.INPUT))
    else:
        for index in range(type.count):
            store(b, step(b, place, make.integer(I32, index)), make.part(value, index))


def _assign(b: Body, target: Term, value: Term) -> None:
    """glslang copies between layouts a member at a time. In WGSL they may be one type."""
    while target.form == value.form and target.form in (tree.MEMBER, tree.INDEX):
        whole, source = target.operands[0], value.operands[0]
        last = whole.type.count - 1
        if whole.type is not source.type or source.reads or not 0 <= last <= len(b.out):
            break
        start = len(b.out) - last
        if not _copies(b, Assign(target, value), whole, source, last):
            break
        if not all(_copies(b, b.out[start + i], whole, source, i) for i in range(last)):
            break
        del b.out[start:]
        target, value = whole, source
    b.assign(target, value)


def _copies(b: Body, copy: Step, whole: Term, source: Term, index: int) -> bool:
    b.r.work.spend(1)
    if not isinstance(copy, Assign) or not make.same(copy.target, make.part(whole, index)):
        return False
    return make.same(copy.value, make.part(source, index))


def _extend_swizzle(b: Body, place: Pointee, value: Term) -> bool:
    """glslang stores `color.rgb` a component at a time. Put them together again.

    It will be written as a store to the whole vector, so that must be the invocation's own.
    """
    target, last = place.reference, b.out[-1] if b.out else None
    if target.form != tree.SWIZZLE or value.form != tree.SWIZZLE or not isinstance(last, Assign):
        return False
    if last.target.form != tree.SWIZZLE or last.value.form != tree.SWIZZLE:
        return False
    vector, letters = target.operands[0], last.target.text + target.text
    if place.space not in ("function", "private") or letters not in make.COMPONENTS:
        return False
    if not _has_fixed_indices(vector) or not make.same(vector, last.target.operands[0]):
        return False
    if not make.same(value.operands[0], last.value.operands[0]):
        return False
    last.target = make.swizzle(vector, letters)
    last.value = make.swizzle(value.operands[0], last.value.text + value.text)
    return True


def _has_fixed_indices(reference: Term) -> bool:
    while reference.operands:
        if reference.form == tree.INDEX and reference.operands[1].form != tree.LITERAL:
            return False
        reference = reference.operands[0]
    return True


def _needs_a_loop(place: Pointee, layout: Layout) -> bool:
    if not place.type.count:
        raise Refusal("a runtime-sized array cannot be copied")
    has_members = layout.form == context.MEMBERS or place.type.form == types.STRUCT
    return not has_members and place.type.count > _MOST_UNROLLED


def _copy_in_a_loop(b: Body, target: Pointee, source: Pointee) -> None:
    counter, loop = make.name(b.variable("i", I32)), LoopStep()
    b.assign(counter, make.integer(I32, 0))
    b.emit(loop)
    outside, b.out = b.out, loop.body
    b.emit(
        IfStep(
            make.compare(">=", counter, make.integer(I32, source.type.count)), [Jump("break")], []
        )
    )
    store(b, step(b, target, counter), b.hold(load(b, step(b, source, counter))))
    b.out = outside
    loop.has_break = True
    loop.continuing.append(Assign(counter, make.binary("+", I32, counter, make.integer(I32, 1))))
