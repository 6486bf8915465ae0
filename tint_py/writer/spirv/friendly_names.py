"""The names that `spirv-dis` gives to ids, and its spelling of numbers and strings."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterable
from typing import Final

from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import BUILT_IN, DECORATION, STORAGE_CLASS
from tint_py.core.typesystem.kinds import CONCRETE_KINDS, FLOATING, SIGNED, UNSIGNED, Kind

_STORAGE_CLASS_NAMES: Final = {value: name for name, value in STORAGE_CLASS.items()}
# These take GLSL's names. Of the rest, only those of subgroups get any.
_OF_GLSL: Final = """
    Position PointSize ClipDistance CullDistance PrimitiveId FragCoord FrontFacing SampleId
    SampleMask FragDepth NumWorkgroups WorkgroupId LocalInvocationId GlobalInvocationId
    LocalInvocationIndex VertexIndex InstanceIndex
""".split()
_BUILT_IN_NAMES: Final = {
    **{BUILT_IN[n]: "gl_" + n.replace("Id", "ID").replace("group", "Group") for n in _OF_GLSL},
    **{value: name for name, value in BUILT_IN.items() if "Subgroup" in name},
}
_INTEGER_NAMES: Final = {8: "char", 16: "short", 32: "int", 64: "long"}
_FLOAT_NAMES: Final = {16: "half", 32: "float", 64: "double"}
_DIGITS: Final = {32: 9, 64: 17}  # Other floats, and subnormal ones, are spelled in hexadecimal.
_NOT_IN_NAMES: Final = re.compile(rb"\W")


def decode_string(words: list[int]) -> tuple[str, int]:
    """The string at the start of these words, and how many of them it takes."""
    data = struct.pack(f"<{len(words)}I", *words)
    length = data.index(0)
    return data[:length].decode(), length // 4 + 1


def spell_number(kind: Kind, words: list[int]) -> str:
    value = struct.unpack_from("<" + kind.code, struct.pack(f"<{len(words)}I", *words))[0]
    if kind.is_integer:
        return str(value)
    if kind.bits in _DIGITS and (value == 0.0 or abs(value) >= kind.tiniest / kind.epsilon):
        return f"{value:.{_DIGITS[kind.bits]}g}"
    significand, exponent = value.hex().split("p")
    return f"{significand.rstrip('0').rstrip('.')}p{exponent}"


class FriendlyNames:
    def __init__(self, instructions: Iterable[tuple[int, list[int]]]) -> None:
        self.scalars: dict[int, Kind] = {}  # The numeric types, by id.
        self._names: dict[int, str] = {}
        self._next_suffix: dict[str, int] = {}  # Every name in use is a key.
        for opcode, words in instructions:
            if opcode == op.OpFunction:
                break
            if opcode == op.OpName:
                self._suggest(words[0], decode_string(words[1:])[0])
            elif opcode == op.OpDecorate and words[1] == DECORATION["BuiltIn"]:
                self._suggest(words[0], _BUILT_IN_NAMES.get(words[2], ""))
            elif opcode in (op.OpConstantTrue, op.OpConstantFalse):
                self._suggest(words[1], "true" if opcode == op.OpConstantTrue else "false")
            elif opcode == op.OpConstant:
                number = spell_number(self.scalars[words[0]], words[2:]).replace("-", "n")
                self._suggest(words[1], f"{self.of(words[0])}_{number}")
            elif op.OpTypeVoid <= opcode <= op.OpTypePointer:
                self._suggest(words[0], self._type_name(opcode, words))

    def of(self, id: int) -> str:
        return self._names.get(id) or str(id)

    def _suggest(self, id: int, name: str) -> None:
        if not name or id in self._names:
            return
        name = base = _NOT_IN_NAMES.sub(b"_", name.encode()).decode()
        while name in self._next_suffix:
            name = f"{base}_{self._next_suffix[base]}"
            self._next_suffix[base] += 1
        self._next_suffix[name] = 0
        self._names[id] = name

    def _type_name(self, opcode: int, words: list[int]) -> str:
        if opcode in (op.OpTypeInt, op.OpTypeFloat):
            bits = words[1]
            family = FLOATING if opcode == op.OpTypeFloat else SIGNED if words[2] else UNSIGNED
            for kind in CONCRETE_KINDS.values():
                if kind.family is family and kind.bits == bits:
                    self.scalars[words[0]] = kind
            if family is FLOATING:
                return _FLOAT_NAMES[bits]
            return ("" if family is SIGNED else "u") + _INTEGER_NAMES[bits]
        if opcode in (op.OpTypeVector, op.OpTypeMatrix):
            return f"{'v' if opcode == op.OpTypeVector else 'mat'}{words[2]}{self.of(words[1])}"
        if opcode == op.OpTypeArray:
            return f"_arr_{self.of(words[1])}_{self.of(words[2])}"
        if opcode == op.OpTypeRuntimeArray:
            return f"_runtimearr_{self.of(words[1])}"
        if opcode == op.OpTypePointer:
            return f"_ptr_{_STORAGE_CLASS_NAMES[words[1]]}_{self.of(words[2])}"
        if opcode == op.OpTypeStruct:
            return f"_struct_{words[0]}"
        return {op.OpTypeVoid: "void", op.OpTypeBool: "bool"}.get(opcode, "")
