"""A module under construction: its sections of words, its ids and its capabilities."""

from __future__ import annotations

import sys
from array import array
from typing import Final

from tint_py.core.problems import Span, error
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv.enumerants import ADDRESSING_MODEL, CAPABILITY, DECORATION, MEMORY_MODEL

MAGIC: Final = 0x07230203
MAX_WORDS: Final = 0xFFFF
_MAX_ID: Final = 0x3F_FFFE
_MAX_NAME_LENGTH: Final = 1024

Words = list[int]


def string_words(text: str) -> Words:
    data = text.encode("utf-8", "replace") + b"\0\0\0\0"
    return [
        data[at] | data[at + 1] << 8 | data[at + 2] << 16 | data[at + 3] << 24
        for at in range(0, len(data) - 3, 4)
    ]


def _decoration(name: str, value: int) -> Words:
    return [DECORATION[name]] if value < 0 else [DECORATION[name], value]


class Sections:
    def __init__(self, keep_names: bool) -> None:
        self.keep_names = keep_names
        self.bound = 1
        self.position = 0  # Of the statement being written, for errors.
        self.capabilities = {"Shader": None}
        self.imports: Words = []
        self.entry_points: Words = []
        self.execution_modes: Words = []
        self.sources: Words = []
        self.names: Words = []
        self.decorations: Words = []
        self.declarations: Words = []
        self.functions: Words = []
        self._packed_functions = array("I")  # What came before `functions`.
        self._glsl = 0

    def new_id(self) -> int:
        self.bound += 1
        return self.bound - 1

    def check_limit(self, count: int, limit: int, what: str) -> None:
        if count > limit:
            raise error(
                Span(self.position, self.position + 1), f"SPIR-V allows at most {limit} {what}"
            )

    def emit(self, section: Words, opcode: int, operands: Words) -> None:
        self.check_limit(len(operands) + 1, MAX_WORDS, "words in an instruction")
        section.append((len(operands) + 1) << 16 | opcode)
        section.extend(operands)

    def define(self, section: Words, opcode: int, type_id: int, operands: Words) -> int:
        """Emit an instruction that has a result, and a type unless `type_id` is 0."""
        length = len(operands) + (3 if type_id else 2)
        self.check_limit(length, MAX_WORDS, "words in an instruction")
        id = self.new_id()
        section.append(length << 16 | opcode)
        if type_id:
            section.append(type_id)
        section.append(id)
        section.extend(operands)
        return id

    def pack_functions(self) -> None:
        """Words are quickest to append to a list, but take ten times the memory there."""
        self._packed_functions.fromlist(self.functions)
        self.functions.clear()

    def require(self, capability: str) -> None:
        self.capabilities[capability] = None

    def name(self, id: int, name: str) -> None:
        if name and self.keep_names:
            self._annotate(self.names, op.OpName, id, -1, string_words(name[:_MAX_NAME_LENGTH]))

    def name_member(self, id: int, index: int, name: str) -> None:
        if self.keep_names:
            self._annotate(
                self.names, op.OpMemberName, id, index, string_words(name[:_MAX_NAME_LENGTH])
            )

    def decorate(self, id: int, decoration: str, value: int = -1) -> None:
        self._annotate(self.decorations, op.OpDecorate, id, -1, _decoration(decoration, value))

    def decorate_member(self, id: int, index: int, decoration: str, value: int = -1) -> None:
        self._annotate(
            self.decorations, op.OpMemberDecorate, id, index, _decoration(decoration, value)
        )

    def _annotate(self, section: Words, opcode: int, id: int, member: int, operands: Words) -> None:
        section.append((len(operands) + (2 if member < 0 else 3)) << 16 | opcode)
        section.append(id)
        if member >= 0:
            section.append(member)
        section.extend(operands)

    def glsl(self) -> int:
        """The id of the extended instruction set."""
        if not self._glsl:
            self._glsl = self.define(
                self.imports, op.OpExtInstImport, 0, string_words("GLSL.std.450")
            )
        return self._glsl

    def to_bytes(self, version: str) -> bytes:
        self.check_limit(self.bound, _MAX_ID, "ids in a module")
        words = [MAGIC, int(version[0]) << 16 | int(version[2]) << 8, 0, self.bound, 0]
        for capability in self.capabilities:
            self.emit(words, op.OpCapability, [CAPABILITY[capability]])
        words.extend(self.imports)
        self.emit(words, op.OpMemoryModel, [ADDRESSING_MODEL["Logical"], MEMORY_MODEL["GLSL450"]])
        binary = array("I", words + self.entry_points + self.execution_modes)
        for part in (self.sources, self.names, self.decorations, self.declarations):
            binary.fromlist(part)
        self.pack_functions()
        binary += self._packed_functions
        if sys.byteorder == "big":
            binary.byteswap()
        return binary.tobytes()
