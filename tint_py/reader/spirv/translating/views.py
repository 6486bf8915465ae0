"""Several declarations of one buffer. WGSL allows a stage only one, so that is an array of words.

    layout(binding = 0) buffer A { vec2 pairs[]; };         var<storage> a: array<u32>;
    layout(binding = 0) buffer B { uint bits[]; };      →   bitcast<f32>(a[i * 2u + 1u])
    pairs[i].y

A uniform buffer's elements must be 16 bytes apart, so it holds its words in fours.
"""

from __future__ import annotations

import operator

from tint_py.core.limits import MAX_TYPE_SIZE
from tint_py.core.spirv import opcodes as op
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree, types
from tint_py.reader.spirv.decoding.binary import Decorations, Refusal, member_id
from tint_py.reader.spirv.translating.context import WORDS, Layout, Pointee, Reader
from tint_py.reader.spirv.tree import NOTHING, Term
from tint_py.reader.spirv.types import U32, ValueType


def layout_in_words(r: Reader, id: int, word: Layout, matrix: Decorations) -> Layout:
    """`word` is how each is stored, and `matrix` has the decorations of the member around it."""
    module, type, at = r.module, r.type(id), r.module.definition(id)
    r.work.spend(1)
    if type.is_scalar:
        if type.kind.bits != 32:
            raise Refusal("two views of one buffer can share only 32-bit numbers in WGSL")
        scalar = Layout(WORDS, word.stored, 4, 4)
        scalar.parts = [word]
        return scalar
    if at.code == op.OpTypeStruct:
        layout = Layout(WORDS, word.stored, 0, 4)
        for index, member in enumerate(at.operands):
            decorations = module.decorations_of(member_id(id, index))
            layout.parts.append(layout_in_words(r, member, word, decorations))
            layout.offsets.append(_words(decorations, "Offset"))
            layout.size = max(layout.size, decorations["Offset"] + layout.parts[-1].size)
        return layout
    if type.form > types.ARRAY:
        raise Refusal("a buffer cannot hold this type")
    matrix = module.decorations_of(member_id(id, 0)) if id in module.unwrapped else matrix
    part = layout_in_words(r, at.operands[0], word, matrix)
    if at.code == op.OpTypeVector:
        return _spaced(part, type.count, 1)
    if at.code != op.OpTypeMatrix:
        return _spaced(part, type.count, _words(module.decorations_of(id), "ArrayStride"))
    stride = _words(matrix, "MatrixStride")
    if "RowMajor" in matrix:
        return _spaced(_spaced(part.parts[0], type.parts[0].count, stride), type.count, 1)
    return _spaced(part, type.count, stride)


def _words(decorations: Decorations, name: str) -> int:
    if decorations.get(name, 1) & 3:
        raise Refusal(f"a buffer with two views needs each {name}, as a multiple of 4")
    return decorations[name] >> 2


def _spaced(part: Layout, count: int, stride: int) -> Layout:
    size = part.size + operator.mul(max(count - 1, 0), stride << 2)
    if size > MAX_TYPE_SIZE or not stride:
        raise Refusal("an array is too large for WGSL, or has no stride")
    layout = Layout(WORDS, part.stored, size, 4)
    layout.parts, layout.offsets = [part], [stride]
    return layout


def storage_for(r: Reader, views: list[Layout], space: str) -> ValueType:
    if space == "uniform":
        count = (max([view.size for view in views]) + 15) >> 4
        return r.aggregates.array(types.numeric(U32_KIND, 4), count)
    return r.aggregates.array(views[0].stored, 0)


def step(place: Pointee, layout: Layout, index: Term) -> Pointee:
    number = index.integer if index.form == tree.LITERAL else None
    type = place.type.part(-1 if number is None else number)
    member = number if number is not None and place.type.form == types.STRUCT else 0
    part = Pointee(place.reference, type, place.space, layout.parts[member])
    part.offset, part.varying_offset = place.offset, place.varying_offset
    distance = layout.offsets[member]
    if place.type.form == types.STRUCT:
        part.offset += distance
    elif number is not None:
        part.offset += operator.mul(number, distance)
    else:
        words = make.as_u32(index)
        words = make.binary("*", U32, words, make.unsigned(distance)) if distance > 1 else words
        earlier = place.varying_offset
        part.varying_offset = words if earlier is NOTHING else make.binary("+", U32, earlier, words)
    return part


def _start(place: Pointee) -> Term:
    if place.varying_offset is NOTHING:
        return make.unsigned(place.offset)
    if not place.offset:
        return place.varying_offset
    return make.binary("+", U32, place.varying_offset, make.unsigned(place.offset))


def word_of(place: Pointee, layout: Layout) -> Pointee:
    """The `u32` that holds a scalar."""
    words, index = place.reference, _start(place)
    if place.space != "uniform":
        word = make.indexed(words, index)
    elif place.varying_offset is NOTHING:
        word = make.part(make.indexed(words, make.unsigned(place.offset >> 2)), place.offset & 3)
    else:
        four = make.indexed(words, make.binary("/", U32, index, make.unsigned(4)))
        word = make.indexed(four, make.binary("%", U32, index, make.unsigned(4)))
    return Pointee(word, U32, place.space, layout.parts[0])


def length(array: Pointee, layout: Layout, words: Term) -> Term:
    """That of a runtime-sized array, in a buffer of so many words."""
    if array.offset:
        start = make.unsigned(array.offset)
        words = make.binary("-", U32, make.call("max", U32, [words, start]), start)
    stride = layout.offsets[0]
    return make.binary("/", U32, words, make.unsigned(stride)) if stride > 1 else words
