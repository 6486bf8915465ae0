"""The writer's binaries as text, exactly as `spirv-dis` prints them."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from typing import Final

from tint_py.core.typesystem.kinds import I32_KIND, U32_KIND
from tint_py.writer.spirv import enumerants, opcodes
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv.capabilities import CAPABILITIES
from tint_py.writer.spirv.friendly_names import FriendlyNames, decode_string, spell_number

_RESULT_COLUMN: Final = 12


def _inverse(table: dict[str, int]) -> dict[int, str]:
    return {value: name for name, value in table.items()}


_OPCODE_NAMES: Final = _inverse({k: v for k, v in vars(opcodes).items() if k.startswith("Op")})
_ENUMERANTS: Final = {k: _inverse(v) for k, v in vars(enumerants).items() if k.isupper()}
_ENUMERANTS["CAPABILITY"] = {row.number: name for name, row in CAPABILITIES.items()}
_ENUMERANTS["HINTS"] = {0: "None"}

# The operands of each instruction: T is its result type, R its result, i an id, n a number, s a
# string and the rest name enumerations. The last kind repeats. The default is "T R i".
_FORMS: Final = {
    "Capability": "CAPABILITY",
    "ExtInstImport String": "R s",
    "MemoryModel": "ADDRESSING_MODEL MEMORY_MODEL",
    "EntryPoint": "EXECUTION_MODEL i s i",
    "ExecutionMode": "i EXECUTION_MODE n",
    "Source": "SOURCE_LANGUAGE n i s",
    "Extension SourceContinued": "s",
    "Line": "i n",
    "Name": "i s",
    "MemberName": "i n s",
    "Decorate": "i DECORATION n",
    "MemberDecorate": "i n DECORATION n",
    "TypeVoid TypeBool TypeSampler TypeSampledImage TypeArray TypeRuntimeArray": "R i",
    "TypeStruct TypeFunction Label": "R i",
    "TypeInt TypeFloat": "R n",
    "TypeVector TypeMatrix": "R i n",
    "TypeImage": "R i DIM n n n n IMAGE_FORMAT",
    "TypePointer": "R STORAGE_CLASS i",
    "Constant": "T R constant",
    "Variable": "T R STORAGE_CLASS i",
    "Function": "T R HINTS i",
    "ExtInst": "T R i GLSL_STD_450 i",
    "ArrayLength CompositeExtract": "T R i n",
    "VectorShuffle": "T R i i n",
    "ImageSampleImplicitLod ImageSampleExplicitLod ImageFetch ImageRead": "T R i i mask i",
    "ImageSampleDrefImplicitLod ImageSampleDrefExplicitLod": "T R i i i mask i",
    "ImageGather ImageDrefGather": "T R i i i mask i",
    "Store ImageWrite AtomicStore ControlBarrier FunctionEnd": "i",
    "Branch BranchConditional Return ReturnValue Kill": "i",
    "SelectionMerge": "i HINTS",
    "LoopMerge": "i i HINTS",
    "Switch": "i i case",
}
_OPERANDS: Final = {
    f"Op{name}": form.split() for names, form in _FORMS.items() for name in names.split()
}
_DEFAULT_FORM: Final = ["T", "R", "i"]
_REDUCTION_FORM: Final = ["T", "R", "i", "GROUP_OPERATION", "i"]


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
        self.signed: set[int] = set()  # The values of type i32, for printing switches on them.

    def line(self, opcode: int, words: list[int]) -> str:
        name = _OPCODE_NAMES[opcode]
        is_reduction = op.OpGroupNonUniformIAdd <= opcode <= op.OpGroupNonUniformBitwiseXor
        form = _REDUCTION_FORM if is_reduction else _OPERANDS.get(name, _DEFAULT_FORM)
        result, parts = "", [name]
        at = position = 0
        while at < len(words):
            kind, word = form[min(position, len(form) - 1)], words[at]
            if kind == "constant":
                parts.append(spell_number(self.names.scalars[words[0]], words[at:]))
                break
            if kind in ("i", "T"):
                parts.append("%" + self.names.of(word))
            elif kind == "R":
                result = "%" + self.names.of(word)
                if self.names.scalars.get(words[0]) is I32_KIND:
                    self.signed.add(word)
            elif kind == "s":
                text, length = decode_string(words[at:])
                parts.append('"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"')
                at += length - 1
            else:
                parts.append(self.literal(kind, words, at, parts[-1]))
            at += 1
            position += 1
        prefix = result.rjust(_RESULT_COLUMN) + (" = " if result else "   ")
        return prefix + " ".join(parts)

    def literal(self, kind: str, words: list[int], at: int, previous: str) -> str:
        word = words[at]
        if kind == "n":
            return _ENUMERANTS["BUILT_IN"][word] if previous == "BuiltIn" else str(word)
        if kind == "case":
            selector_type = I32_KIND if words[0] in self.signed else U32_KIND
            return "%" + self.names.of(word) if at & 1 else spell_number(selector_type, [word])
        if kind == "mask":
            return "|".join([name for name, bit in enumerants.IMAGE_OPERANDS.items() if word & bit])
        return _ENUMERANTS[kind][word]
