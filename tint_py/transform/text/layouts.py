"""Decides which buffers keep their types, and which accesses must be made part by part."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.language import memory
from tint_py.core.options import Options
from tint_py.core.typesystem import types
from tint_py.core.typesystem.padding import LONGEST_SPELLED_GAP, gap_after
from tint_py.core.typesystem.types import BindingArray, Indexable, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.transform.meaning.byte_buffers import is_multiple
from tint_py.transform.meaning.split_composites import SplitComposites
from tint_py.transform.rewriter import Rewriter

_REGISTER: Final = 16  # Bytes.


def bind_immediates(shader: ir.Shader, options: Options) -> None:
    """These languages declare immediate data as they do a uniform buffer."""
    for variable in shader.variables:
        if variable.space is memory.IMMEDIATE:
            variable.space = memory.UNIFORM


def mark_irregular_uniforms(shader: ir.Shader, options: Options) -> None:
    """Those that a `cbuffer` or `std140` would lay out otherwise, even with padding spelled out."""
    known: dict[Type, bool] = {}
    for variable in shader.variables:
        if variable.space is memory.UNIFORM:
            type = types.bound_type(variable.type)
            is_bare_element = isinstance(variable.type, BindingArray) and not isinstance(
                type, Struct
            )
            variable.needs_layout = is_bare_element or not _fits_registers(type, known)


def _fits_registers(type: Type, known: dict[Type, bool]) -> bool:
    if type.width:
        return type.kind.bits == 32
    if type not in known:
        if isinstance(type, Indexable):
            known[type] = is_multiple(type.stride, _REGISTER) and _fits_registers(
                type.element, known
            )
        else:
            known[type] = isinstance(type, Struct) and _members_fit(type, known)
    return known[type]


def _members_fit(struct: Struct, known: dict[Type, bool]) -> bool:
    for index, member in enumerate(struct.members):
        type, gap = member.type, gap_after(struct, index)
        if gap > LONGEST_SPELLED_GAP or not _fits_registers(type, known):
            return False
        if not type.width and not is_multiple(member.offset | type.size, _REGISTER):
            return False
        # HLSL would put a scalar in the spare word at the end of an array of vec3s.
        is_last = index == len(struct.members) - 1
        is_scalar_next = gap > 0 or (not is_last and struct.members[index + 1].type.width == 1)
        if is_scalar_next and not type.width and _ends_in_a_spare_word(type):
            return False
    return True


def _ends_in_a_spare_word(type: Type) -> bool:
    if isinstance(type, Struct):
        last = type.members[-1].type
        return not last.width and _ends_in_a_spare_word(last)
    assert isinstance(type, Indexable)
    return type.element.width == 3 if type.element.width else _ends_in_a_spare_word(type.element)


class SplitPaddedComposites(SplitComposites):
    """A structure has one declaration here, so only padding and offsets make an access split."""

    def __init__(self, b: Rewriter) -> None:
        SplitComposites.__init__(self, b)
        self.padded: dict[Type, bool] = {}

    def is_split(self, access: ir.Access) -> bool:
        root = access.place.root
        if root.needs_layout or isinstance(root, ir.View):
            return True
        is_stored = isinstance(access, ir.Store) and root.space is memory.STORAGE
        return is_stored and self.has_padding(access.place.type)

    def has_padding(self, type: Type) -> bool:
        if type not in self.padded:
            found = False
            if isinstance(type, Struct):
                for index, member in enumerate(type.members):
                    found = found or gap_after(type, index) > 0 or self.has_padding(member.type)
            elif isinstance(type, Indexable):
                found = type.stride > type.element.size or self.has_padding(type.element)
            self.padded[type] = found
        return self.padded[type]
