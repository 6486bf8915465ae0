"""The writer's binaries as text, exactly as `spirv-dis` prints them."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from typing import Final

from tint_py.core.spirv.enumerants import GLSL_STD_450
from tint_py.core.spirv.grammar import INSTRUCTIONS, enumeration, is_mask
from tint_py.core.typesystem.kinds import Kind
from tint_py.writer.spirv.friendly_names import FriendlyNames, decode_string, spell_number

_RESULT_COLUMN: Final = 12
_EXTENDED_NAMES: Final = {number: name for name, number in GLSL_STD_450.items()}


def _instructions(words: list[int]) -> Iterator[tuple[int, list[int]]]:
    at = 5
    while at < len(words):
        end = at + (words[at] >> 16)
        yield words[at] & 0xFFFF, words[at + 1 : end]
        at = end


def disassemble(spirv: bytes) -> str:
    words: list[int] = list(struct.unpack(f"<{len(spirv) // 4}I", spirv))
    printer = _Printer(FriendlyNames(_instructions(words)))
    lines = [
        "; SPIR-V",
        f"; Version: {words[1] >> 16}.{words[1] >> 8 & 0xFF}",
        "; Generator: Khronos; 0",
        f"; Bound: {words[3]}",
        "; Schema: 0",
    ]
    lines += [printer.line(opcode, operands) for opcode, operands in _instructions(words)]
    return "\n".join(lines) + "\n"


class _Printer:
    def __init__(self, names: FriendlyNames) -> None:
        self.names = names
        self.kinds: dict[int, Kind] = {}  # Of the scalar values, for printing switches on them.
        self.words: list[int] = []
        self.at = 0
        self.parts: list[str] = []

    def line(self, opcode: int, words: list[int]) -> str:
        form, result = INSTRUCTIONS[opcode], ""
        self.words, self.at, self.parts = words, 0, [form.name]
        self.operands(form.operands)
        if form.has_result:
            result = self.parts.pop(2 if form.has_type else 1)
        if form.has_type and words[0] in self.names.scalars:
            self.kinds[words[1]] = self.names.scalars[words[0]]
        prefix = result.rjust(_RESULT_COLUMN) + (" = " if result else "   ")
        return prefix + " ".join(self.parts)

    def operands(self, kinds: list[str]) -> None:
        for kind in kinds:
            while self.at < len(self.words):
                self.operand(kind if len(kind) == 1 else kind.rstrip("?*"))
                if not kind.endswith("*"):
                    break

    def operand(self, kind: str) -> None:
        words, at = self.words, self.at
        word = words[at]
        self.at += 1
        if kind in ("i", "T", "R"):
            self.parts.append("%" + self.names.of(word))
        elif kind == "n":
            self.parts.append(str(word))
        elif kind == "x":
            self.parts.append(_EXTENDED_NAMES[word])
        elif kind == "s":
            text, length = decode_string(words[at:])
            self.parts.append('"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"')
            self.at = at + length
        elif kind == "c":  # The first operand is a constant's type, or a switch's selector.
            scalar = self.names.scalars.get(words[0]) or self.kinds[words[0]]
            self.at = at + max(scalar.size >> 2, 1)
            self.parts.append(spell_number(scalar, words[at : self.at]))
        elif kind.islower():
            self.at = at
            self.operands(list(kind))
        else:
            table = enumeration(kind)
            bits = [bit for bit in table if word & bit] if is_mask(kind) else []
            forms = [table[value] for value in bits or [word]]
            self.parts.append("|".join([form.name for form in forms]))
            for form in forms:
                self.operands(form.operands)
