"""Declares blocks, images and samplers.

Stages link only if they agree on what they share, so numbers and names are given out for the whole
program, in an order that does not depend on the entry point.
"""

from __future__ import annotations

from tint_py.core import glsl_versions as since
from tint_py.core.annotations import Final
from tint_py.core.language import memory
from tint_py.core.language.stages import FRAGMENT
from tint_py.core.options import Slot
from tint_py.core.typesystem import types
from tint_py.core.typesystem.texel_formats import FORMATS
from tint_py.core.typesystem.textures import (
    EXTERNAL_TEXTURE,
    SAMPLER_COMPARISON,
    Texture,
    is_handle,
)
from tint_py.core.typesystem.types import Struct, Type
from tint_py.ir import nodes as ir
from tint_py.ir.bindings import CombinedTexture, Supplied
from tint_py.writer.glsl.textures import handle_type, image_format
from tint_py.writer.glsl.versioned import Versioned
from tint_py.writer.glsl.words import as_type_name
from tint_py.writer.text.interface import EXTERNAL_DUTY
from tint_py.writer.text.slots import Numbering, record
from tint_py.writer.text.snippets import braced
from tint_py.writer.text.source import BoundSlot, Unit

_ACCESSES: Final = {
    memory.READ: "readonly ",
    memory.WRITE: "writeonly ",
    memory.READ_WRITE: "coherent ",
}


class Resources:
    """`everywhere` has all linked stages' resources, with a `CombinedTexture` for each unit."""

    def __init__(
        self, language: Versioned, everywhere: list[ir.Variable], is_coherent: bool
    ) -> None:
        self.language = language
        self.is_coherent = is_coherent  # A barrier must show writes to other invocations.
        self.numbering = Numbering()
        self.indices: dict[object, int] = {}  # By kind and unit.
        # By the names in the WGSL of a resource and of its sampler.
        self.names: dict[tuple[str, str], str] = {}
        self.block_names: dict[str, str] = {}
        self.types = {variable.name: variable.type for variable in everywhere}
        self.struct_names: dict[Type, str] = {}
        everywhere.sort(key=self.order)
        given = dict(language.settings.slots)
        for variable in everywhere if given else []:
            place, key = _place(variable), (_kind(variable), _unit(variable))
            if place in given and key not in self.indices:
                self.indices[key] = self.numbering.of(key[0]).claim(given[place], 1, variable.name)
                given[place] += int(key[0] == "texture")  # A texture's units follow one another.
        for variable in everywhere:
            self.index(variable)
            self.name(variable)
            self.name_structs(variable.type)

    def order(self, variable: ir.Variable) -> tuple[bool, Slot, Slot]:
        """Immediate data comes last, as do the units that have no sampler and may go unused."""
        settings, sampler = self.language.settings, _sampler(variable)
        is_late = variable.group < 0 or (isinstance(variable, CombinedTexture) and sampler is None)
        return is_late, settings.place_of(variable), settings.place_of(sampler or variable)

    def index(self, variable: ir.Variable) -> int:
        kind = _kind(variable)
        if isinstance(variable, Supplied):  # Each stage has its own.
            numbers = self.numbering.of(kind)
            first = numbers.claim_lowest(1, variable.name)
            return (
                numbers.claim_lowest(1, variable.name)
                if self.language.entry.stage is FRAGMENT
                else first
            )
        key: object = (kind, _unit(variable))
        index = self.indices.get(key)
        if index is None:
            index = self.indices[key] = self.numbering.of(kind).claim_lowest(1, variable.name)
        return index

    def name(self, variable: ir.Variable) -> str:
        sampler, names = _sampler(variable), self.language.names
        key = (variable.name, sampler.name if sampler else "")
        name = self.names.get(key)
        if name is None:
            name = self.names[key] = names.keep(f"{key[0]}_{key[1]}" if sampler else key[0])
            if not is_handle(variable.type):
                self.block_names[variable.name] = names.keep(name + "_block")
        return name

    def name_structs(self, type: Type) -> None:
        if isinstance(type, types.Array):
            self.name_structs(type.element)
        elif isinstance(type, Struct) and type not in self.struct_names:
            self.struct_names[type] = self.language.names.keep(as_type_name(type.name))
            for member in type.members:
                self.name_structs(member.type)

    def declare(self, variable: ir.Variable) -> None:
        language, kind, index = self.language, _kind(variable), self.index(variable)
        if isinstance(variable, Supplied):
            name = language.names.keep(variable.name)
            public_name = language.names.keep(f"supplied_{language.source.stage}_block", True)
        else:
            name = self.name(variable)
            public_name = self.block_names.get(variable.name, name)
        variable.spelling = name
        slot = BoundSlot(kind, index, 0, public_name)
        record(language.source, variable, slot)
        if kind == "storage" or kind == "image":
            language.require(since.COMPUTE_AND_STORAGE, f"storage, which '{variable.name}' is")
        layout: list[str] = []
        if language.version.has(since.BINDINGS):
            layout.append(f"binding = {index}")
        else:
            language.duty("Look up each block and sampler by its name, and give it its number.")
        if isinstance(variable.type, Texture):
            self.declare_texture(variable, variable.type, slot, layout)
        else:
            self.declare_block(variable, slot, layout)

    def declare_texture(
        self, variable: ir.Variable, texture: Texture, slot: BoundSlot, layout: list[str]
    ) -> None:
        language, sampler = self.language, _sampler(variable)
        qualifiers = {slot.name: _ACCESSES[texture.access] if texture.format else ""}
        if texture.format:
            layout.append(image_format(language, texture))
            is_one_word = FORMATS[texture.format].bits == [32]
            if texture.access is memory.READ_WRITE and language.version.is_es and not is_one_word:
                # ES reads and writes only such formats through one name, so this gets two.
                twin = language.written_twins[slot.name] = language.names.keep(slot.name + "_out")
                qualifiers = {slot.name: "coherent readonly ", twin: "coherent writeonly "}
        else:
            language.source.units[_unit(variable)] = slot
            if sampler is not None:
                record(language.source, sampler, slot)
            language.duty(
                "Make each texture complete: set GL_TEXTURE_MAX_LEVEL, and a minifying filter that"
                " uses mipmaps. A unit with no sampler in the WGSL needs one that does not filter."
            )
        if texture.generator == EXTERNAL_TEXTURE:
            language.duty(EXTERNAL_DUTY)
        is_compared = sampler is not None and sampler.type is SAMPLER_COMPARISON
        for name, access in qualifiers.items():
            declared = f"uniform {access}{handle_type(language, texture, is_compared)} {name};"
            language.add([f"layout({', '.join(layout)}) {declared}" if layout else declared])

    def declare_block(self, variable: ir.Variable, slot: BoundSlot, layout: list[str]) -> None:
        language, type, name = self.language, variable.type, variable.spelling
        if variable.space is memory.UNIFORM:
            layout, qualifiers = ["std140", *layout], "uniform"
            if type.size & 15:
                language.duty("Round the size of each uniform buffer up to a multiple of 16 bytes.")
        else:
            access = (
                "readonly " if variable.access is memory.READ else "coherent " * self.is_coherent
            )
            layout, qualifiers = ["std430", *layout], access + "buffer"
        opening = f"layout({', '.join(layout)}) {qualifiers} {slot.name}"
        is_declared = self.types.get(variable.name) is type and not isinstance(variable, Supplied)
        # Only a block can end in a runtime-sized array, and one that a pass made is never a value.
        if isinstance(type, Struct) and (type.footprint == types.RUNTIME_SIZED or not is_declared):
            language.add(braced(opening, language.struct_text(type).lines, f"}} {name};"))
        else:
            language.add(braced(opening, [language.declare(type, name) + ";"], "};"))


def _kind(variable: ir.Variable) -> str:
    if isinstance(variable.type, Texture):
        return "image" if variable.type.format else "texture"
    return "storage" if variable.space is memory.STORAGE else "uniform"


def _sampler(variable: ir.Variable) -> ir.Variable | None:
    return variable.sampler if isinstance(variable, CombinedTexture) else None


def _place(variable: ir.Variable) -> Slot:
    return variable.group, variable.binding


def _unit(variable: ir.Variable) -> Unit:
    sampler = _sampler(variable)
    return _place(variable), _place(sampler) if sampler else None
