"""Splits a module into instructions, functions and blocks (SPIR-V § "Logical Layout of a Module").

Nothing here is trusted. An instruction is known to have the operands that its grammar requires, and
no more than that: whoever looks up an id must be ready for it to be missing or of another kind.
"""

from __future__ import annotations

import sys
from array import array
from typing import Final

from tint_py.core.diagnostics.problems import abbreviate
from tint_py.core.limits import MAX_PARTS
from tint_py.core.native import i64
from tint_py.core.spirv import grammar
from tint_py.core.spirv import opcodes as op

Decorations = dict[str, int]  # Each with its first operand, or 0.

_MAGIC: Final = b"\x07\x23\x02\x03"
_HEADER_WORDS: Final = 5
_LONGEST_NAME: Final = 1024
_VERSIONS: Final = [0x10000 | minor << 8 for minor in range(7)]
_DEBUG_INFO: Final = "NonSemantic.Shader.DebugInfo."
_DEBUG_LINE: Final = 103
_DEBUG_NO_LINE: Final = 104
_NO_DECORATIONS: Final[Decorations] = {}
_DECORATIONS: Final = grammar.enumeration("Decoration")
_LEAST_WORDS: Final = {
    code: 1 + sum([operand[-1] not in "?*" for operand in form.operands])
    for code, form in grammar.INSTRUCTIONS.items()
}


class Refusal(Exception):
    """The instruction at hand is not valid, or WGSL cannot say it. `read.py` adds where it is."""

    def __init__(self, reason: str, help: str = "") -> None:
        super().__init__()
        self.reason = reason
        self.help = help


class SpirvInstruction:
    """`operands` follow the type and the result, each of which is 0 if there is none."""

    def __init__(
        self, code: int, offset: int, function: int, line: SpirvInstruction | None
    ) -> None:
        self.code = code
        self.offset = offset  # In words.
        self.function = function
        self.line = line  # The OpLine or DebugLine that covers it.
        self.type = 0
        self.result = 0
        self.operands: list[int] = []

    def operand(self, index: int) -> int:
        """One that the grammar does not require."""
        if index >= len(self.operands):
            raise Refusal("an operand is missing")
        return self.operands[index]


class SpirvBlock:
    def __init__(self, label: SpirvInstruction) -> None:
        self.id = label.result
        self.phis: list[SpirvInstruction] = []
        self.instructions: list[SpirvInstruction] = []
        self.merge: SpirvInstruction | None = None
        self.terminator = label


class SpirvFunction:
    def __init__(self, declaration: SpirvInstruction) -> None:
        self.id = declaration.result
        self.declaration = declaration
        self.parameters: list[SpirvInstruction] = []
        self.blocks: dict[int, SpirvBlock] = {}  # The first is where it starts.
        self.size = 0  # In words.


class SpirvEntryPoint:
    def __init__(self, declaration: SpirvInstruction) -> None:
        self.declaration = declaration
        self.model = enumerant("ExecutionModel", declaration.operands[0])
        self.function = declaration.operands[1]
        self.name, end = string_at(declaration.operands, 2)
        self.interface = declaration.operands[end:]


class SpirvModule:
    def __init__(self) -> None:
        self.at: SpirvInstruction | None = None  # What is being read, for a `Refusal`.
        self.definitions: dict[int, SpirvInstruction] = {}
        self.globals: list[SpirvInstruction] = []  # Types, constants and variables.
        self.functions: dict[int, SpirvFunction] = {}
        self.entry_points: list[SpirvEntryPoint] = []
        self.modes: dict[int, list[SpirvInstruction]] = {}  # By function.
        self.instruction_sets: dict[int, str] = {}
        self.names: dict[int, str] = {}  # Members are here too, by `member_id`.
        self.decorations: dict[int, Decorations] = {}
        self.size = 0  # In bytes.

        # For `wrappers.py`. These are all arrays.
        self.unwrapped: set[int] = (
            set()
        )  # Each was a structure, and keeps its member's decorations.
        self.matrix_values: set[int] = set()  # Their values are matrices in WGSL.
        self.stored_matrices: set[int] = set()  # And so are these in a buffer.

    def definition(self, id: int) -> SpirvInstruction:
        found = self.definitions.get(id)
        if found is None:
            raise Refusal(f"%{id} is not defined")
        return found

    def decorations_of(self, id: int) -> Decorations:
        return self.decorations.get(id, _NO_DECORATIONS)

    def number(self, id: int) -> int:
        """The value of a plain constant, such as a scope or the index of a member."""
        constant = self.definition(id)
        if constant.code == op.OpConstantNull:
            return 0
        if constant.code != op.OpConstant:
            raise Refusal(f"%{id} is not a constant")
        return constant.operands[0]

    def whereabouts(self) -> str:
        """Such as `OpKill at word 120, in 'main', from blur.frag:7`."""
        at = self.at
        if at is None:
            return ""
        form = grammar.INSTRUCTIONS.get(at.code)
        text = f"{form.name if form else f'opcode {at.code}'} at word {at.offset}"
        if at.function:
            name = self.names.get(at.function, "").partition("(")[0]
            text += f", in {quoted(name) if name else f'%{at.function}'}"
        try:
            return text + (f", from {self._source_line(at.line)}" if at.line else "")
        except Refusal:
            return text

    def _source_line(self, mark: SpirvInstruction) -> str:
        if mark.code == op.OpLine:
            file, line = mark.operands[0], mark.operands[1]
        else:
            file = self.definition(mark.operand(2)).operand(2)
            line = self.number(mark.operand(3))
        name = string_at(self.definition(file).operands, 0)[0]
        return f"{quoted(name)[1:-1]}:{line}" if name else f"line {line}"


def member_id(struct: int, index: int) -> int:
    """A key for a member's name and decorations, which is no instruction's id."""
    return ~(index << 32 | struct)


def enumerant(kind: str, value: int) -> str:
    form = grammar.enumeration(kind).get(value)
    if form is None:
        raise Refusal(f"{value} is not a known {kind}")
    return form.name


def quoted(name: str) -> str:
    """A module's text may be anything, and this may reach a terminal."""
    return "'" + "".join([c if c.isprintable() else "?" for c in abbreviate(name, 200)]) + "'"


def string_at(words: list[int], start: int) -> tuple[str, int]:
    """The string, and the index of the word after it."""
    packed = array("I", words[start:])
    if sys.byteorder == "big":
        packed.byteswap()
    data = packed.tobytes()
    length = data.find(0)
    if length < 0:
        raise Refusal("a string has no end")
    return data[:length].decode("utf-8", "replace"), start + (length >> 2) + 1


def _words_of(data: bytes) -> list[int]:
    is_big_endian = data[:4] == _MAGIC
    if not is_big_endian and data[:4] != _MAGIC[::-1]:
        raise Refusal("this is not SPIR-V: it does not start with the magic number")
    if len(data) & 3 or len(data) >> 2 < _HEADER_WORDS:
        raise Refusal(f"the module is cut short at byte {len(data)}")
    words = array("I", data)
    if is_big_endian != (sys.byteorder == "big"):
        words.byteswap()
    if words[1] not in _VERSIONS:
        raise Refusal(f"the version at word 1 is {words[1]:#x}, not one from SPIR-V 1.0 to 1.6")
    return words.tolist()


def parse(module: SpirvModule, data: bytes) -> None:
    words, module.size = _words_of(data), len(data)
    function: SpirvFunction | None = None
    block: SpirvBlock | None = None
    line: SpirvInstruction | None = None
    has_memory_model = False
    offset: i64 = _HEADER_WORDS
    count = 0
    while offset < len(words):
        module.at = at = SpirvInstruction(
            words[offset] & 0xFFFF, offset, function.id if function else 0, line
        )
        offset = _read_operands(module, at, words)
        code = at.code
        count += 1
        if count > MAX_PARTS >> 2:
            raise Refusal(f"too many instructions: the limit is {MAX_PARTS >> 2:,}")
        if code == op.OpLine or code == op.OpNoLine:
            at.line = None
            line = at if code == op.OpLine else None
        elif code == op.OpNop:
            pass
        elif code == op.OpExtInst and _has_no_meaning(module, at):
            if module.instruction_sets[at.operands[0]].startswith(_DEBUG_INFO):
                at.line, number = None, at.operands[1]
                line = at if number == _DEBUG_LINE else None if number == _DEBUG_NO_LINE else line
        elif block is not None:
            if _add_to_block(block, at):
                block = line = None
        elif function is None:
            has_memory_model = has_memory_model or code == op.OpMemoryModel
            if code == op.OpFunction:
                module.functions[at.result] = function = SpirvFunction(at)
                at.function = at.result
            else:
                _add_to_module(module, at)
        elif code == op.OpLabel:
            function.blocks[at.result] = block = SpirvBlock(at)
        elif code == op.OpFunctionParameter and not function.blocks:
            function.parameters.append(at)
        elif code == op.OpFunctionEnd:
            function.size = offset - function.declaration.offset
            function = None
        else:
            raise Refusal("this is outside any block")
    if function is not None or not has_memory_model:
        raise Refusal("the module is cut short")
    if not module.entry_points:
        raise Refusal("the module ends with no entry point")


def _read_operands(module: SpirvModule, at: SpirvInstruction, words: list[int]) -> int:
    """Return where the next instruction starts."""
    form = grammar.INSTRUCTIONS.get(at.code)
    if form is None:
        raise Refusal("SPIR-V has no such instruction")
    length = words[at.offset] >> 16
    start, end = at.offset + 1, at.offset + length
    if end > len(words):
        raise Refusal("the module is cut short")
    if length < _LEAST_WORDS[at.code]:
        raise Refusal("an operand is missing")
    if form.has_type:
        at.type = words[start]
        start += 1
    if form.has_result:
        at.result = words[start]
        start += 1
        if not at.result or at.result >= words[3]:
            raise Refusal(f"%{at.result} is outside the module's range of ids")
        if at.result in module.definitions:
            raise Refusal(f"%{at.result} is defined twice")
        module.definitions[at.result] = at
    at.operands = words[start:end]
    return end


def _has_no_meaning(module: SpirvModule, at: SpirvInstruction) -> bool:
    name = module.instruction_sets.get(at.operands[0], "")
    return name.startswith("NonSemantic.") or name == "OpenCL.DebugInfo.100"


_TERMINATORS: Final = {
    *(op.OpBranch, op.OpBranchConditional, op.OpSwitch, op.OpReturn, op.OpReturnValue),
    *(op.OpKill, op.OpTerminateInvocation, op.OpUnreachable),
    *(op.OpIgnoreIntersectionKHR, op.OpTerminateRayKHR, op.OpEmitMeshTasksEXT),
}


def _add_to_block(block: SpirvBlock, at: SpirvInstruction) -> bool:
    """Say whether it ends the block."""
    code = at.code
    if code in _TERMINATORS:
        block.terminator = at
        return True
    if block.merge is not None or code == op.OpLabel or code == op.OpFunctionEnd:
        raise Refusal("a branch is missing before this")
    if code == op.OpPhi:
        block.phis.append(at)
    elif code == op.OpSelectionMerge or code == op.OpLoopMerge:
        block.merge = at
    elif code != op.OpExtInstWithForwardRefsKHR:
        block.instructions.append(at)
    return False


_IGNORED: Final = {
    # What a capability or an extension allows is refused where it is used.
    *(op.OpCapability, op.OpExtension, op.OpMemoryModel, op.OpTypeForwardPointer),
    *(op.OpSource, op.OpSourceContinued, op.OpSourceExtension, op.OpString, op.OpModuleProcessed),
    *(op.OpDecorateId, op.OpDecorateString, op.OpMemberDecorateString, op.OpDecorationGroup),
    op.OpExtInstWithForwardRefsKHR,
}
_MOST_GROUPED: Final = 32


def _add_to_module(module: SpirvModule, at: SpirvInstruction) -> None:
    code, operands = at.code, at.operands
    if code == op.OpName:
        module.names[operands[0]] = string_at(operands, 1)[0][:_LONGEST_NAME]
    elif code == op.OpMemberName:
        member = member_id(operands[0], operands[1])
        module.names[member] = string_at(operands, 2)[0][:_LONGEST_NAME]
    elif code == op.OpDecorate:
        _decorate(module, operands[0], at, 1)
    elif code == op.OpMemberDecorate:
        _decorate(module, member_id(operands[0], operands[1]), at, 2)
    elif code == op.OpGroupDecorate or code == op.OpGroupMemberDecorate:
        group, targets = module.decorations_of(operands[0]), operands[1:]
        if len(group) > _MOST_GROUPED:
            raise Refusal(f"too many decorations in a group: the limit is {_MOST_GROUPED}")
        if code == op.OpGroupMemberDecorate:
            targets = [member_id(targets[i - 1], targets[i]) for i in range(1, len(targets), 2)]
        for target in targets:
            module.decorations.setdefault(target, {}).update(group)
    elif code == op.OpEntryPoint:
        module.entry_points.append(SpirvEntryPoint(at))
    elif code == op.OpExecutionMode or code == op.OpExecutionModeId:
        module.modes.setdefault(operands[0], []).append(at)
    elif code == op.OpExtInstImport:
        module.instruction_sets[at.result] = string_at(operands, 0)[0]
    elif code not in _IGNORED:
        if not at.result:
            raise Refusal("this is outside any function")
        module.globals.append(at)


def _decorate(module: SpirvModule, target: int, at: SpirvInstruction, index: int) -> None:
    form = _DECORATIONS.get(at.operands[index])
    if form is None:
        raise Refusal(f"{at.operands[index]} is not a known Decoration")
    value = at.operand(index + 1) if form.operands else 0
    module.decorations.setdefault(target, {})[form.name] = value
