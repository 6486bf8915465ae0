"""Functions: their structured control flow, and the choice of instruction for the rest."""

from __future__ import annotations

from typing import Final

from tint_py.core import types
from tint_py.core.arithmetic import U32_MAX
from tint_py.core.constants import Int, zero
from tint_py.core.types import VOID
from tint_py.ir import nodes as ir
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv import operators
from tint_py.writer.spirv.builtins import write_builtin
from tint_py.writer.spirv.code import Code
from tint_py.writer.spirv.debug_info import DebugInfo
from tint_py.writer.spirv.declarations import STORAGE_CLASSES, Declarations
from tint_py.writer.spirv.images import write_texture_call

_NO_CONTROL_HINTS: Final = 0
_MAX_LOCALS: Final = 524_287
_MAX_NESTING: Final = 1023
_MOST_UNPACKED_WORDS: Final = 2048


class FunctionWriter(Code):
    def __init__(self, declarations: Declarations, debug_info: DebugInfo | None) -> None:
        Code.__init__(self, declarations)
        self.debug_info = debug_info
        self.label = 0  # Of the block being written.
        self.line_position = -1  # What the block's last OpLine was for.
        self.depth = 0
        self.break_target = 0
        self.continue_target = 0
        self.loop_header = 0

    def write(self, function: ir.Function) -> None:
        out, declarations = self.out, self.declarations
        out.position = function.position
        result = declarations.type(function.result)
        parameter_types = [
            declarations.pointer(p.space, p.type)
            if isinstance(p, ir.Variable)
            else declarations.type(p.type)
            for p in function.parameters
        ]
        signature = declarations.unique_type(op.OpTypeFunction, [result, *parameter_types])
        function.id = self.compute(op.OpFunction, result, [_NO_CONTROL_HINTS, signature])
        out.name(function.id, function.name)
        for parameter, type_id in zip(function.parameters, parameter_types, strict=True):
            parameter.id = self.compute(op.OpFunctionParameter, type_id, [])
            out.name(parameter.id, parameter.name)
        self.start(out.new_id())
        out.check_limit(len(function.locals), _MAX_LOCALS, "variables in a function")
        for variable in function.locals:
            pointer = declarations.pointer(types.FUNCTION, variable.type)
            variable.id = self.short(op.OpVariable, pointer, STORAGE_CLASSES[types.FUNCTION], 0)
            out.name(variable.id, variable.name)
        self.instructions(function.body)
        if not ir.is_terminated(function.body):
            # With a result, only a bounded loop that gives up can get here.
            if function.result is VOID:
                self.emit(op.OpReturn, [])
            else:
                self.emit(op.OpReturnValue, [declarations.constant(zero(function.result))])
        self.emit(op.OpFunctionEnd, [])

    def start(self, label: int) -> None:
        self.emit(op.OpLabel, [label])
        self.label = label
        self.line_position = -1

    def nested(self, label: int, block: ir.Block, successor: int) -> None:
        self.depth += 1
        self.out.check_limit(self.depth, _MAX_NESTING, "levels of nested control flow")
        self.start(label)
        self.instructions(block)
        if not ir.is_terminated(block) or block[-1].op == ir.YIELD:
            self.emit(op.OpBranch, [successor])
        self.depth -= 1

    def instructions(self, block: ir.Block) -> None:
        out = self.out
        for instruction in block:
            if len(self.words) > _MOST_UNPACKED_WORDS:
                out.pack_functions()
            out.position = instruction.position
            if self.debug_info is not None and instruction.position != self.line_position:
                self.line_position = instruction.position
                self.emit(op.OpLine, self.debug_info.line(instruction.position))
            if instruction.op >= ir.BREAK:
                self.terminator(instruction)
                continue
            instruction.id = self.instruction(instruction)
            if instruction.label:
                self.label_value(instruction)

    def label_value(self, instruction: ir.Instruction) -> None:
        """A copy lends its name to what it copies, unless that is shared or already named."""
        if instruction.op == ir.COPY:
            source = instruction.operands[0]
            if not isinstance(source, ir.Instruction) or source.label:
                return
            source.label = instruction.label
        self.out.name(instruction.id, instruction.label)

    def instruction(self, instruction: ir.Instruction) -> int:
        """Returns the id of the result, if there is one."""
        kind, operands = instruction.op, instruction.operands
        if kind == ir.LOAD:
            return self.simple(op.OpLoad, instruction)
        if kind == ir.BINARY:
            return self.simple(
                operators.binary_opcode(instruction.name, operands[0].type, operands[1].type),
                instruction,
            )
        if kind == ir.STORE:
            self.emit(op.OpStore, [self.id(operands[0]), self.id(operands[1])])
            return 0
        if kind == ir.EXTRACT:
            index = operands[1]
            if isinstance(index, Int):
                # With robustness off, a `let` may hold an index that SPIR-V would refuse.
                last = types.component_count(operands[0].type) - 1
                return self.result(
                    op.OpCompositeExtract,
                    instruction,
                    [self.id(operands[0]), min(index.value & U32_MAX, last)],
                )
            return self.simple(op.OpVectorExtractDynamic, instruction)
        if kind == ir.BUILTIN:
            return write_builtin(self, instruction)
        if kind == ir.CONSTRUCT:
            return self.simple(op.OpCompositeConstruct, instruction)
        if kind == ir.COPY:
            return self.id(operands[0])
        if kind == ir.CONVERT:
            return self.simple(
                operators.conversion_opcode(operands[0].type, instruction.type), instruction
            )
        if kind == ir.UNARY:
            return self.simple(
                operators.unary_opcode(instruction.name, instruction.type), instruction
            )
        if isinstance(instruction, ir.Shuffle):
            return self.result(
                op.OpVectorShuffle, instruction, self.ids(operands) + instruction.indices
            )
        if isinstance(instruction, ir.Call):
            return self.result(
                op.OpFunctionCall, instruction, [instruction.function.id, *self.ids(operands)]
            )
        if isinstance(instruction, ir.If):
            return self.selection(instruction)
        if isinstance(instruction, ir.TextureCall):
            return write_texture_call(self, instruction)
        if isinstance(instruction, ir.Loop):
            self.loop(instruction)
        else:
            assert isinstance(instruction, ir.Switch)
            self.switch(instruction)
        return 0

    def terminator(self, instruction: ir.Instruction) -> None:
        kind, operands = instruction.op, self.ids(instruction.operands)
        if kind == ir.RETURN:
            self.emit(op.OpReturnValue if operands else op.OpReturn, operands)
        elif kind in (ir.BREAK, ir.CONTINUE):
            self.emit(
                op.OpBranch, [self.break_target if kind == ir.BREAK else self.continue_target]
            )
        elif kind == ir.BREAK_IF:
            self.emit(op.OpBranchConditional, [operands[0], self.break_target, self.loop_header])
        elif kind == ir.KILL:
            self.emit(op.OpKill, [])

    def selection(self, branch: ir.If) -> int:
        out = self.out
        merge = out.new_id()
        on_true, on_false = branch.blocks
        labels = [
            out.new_id() if on_true or not on_false else merge,
            out.new_id() if on_false else merge,
        ]
        condition = self.id(branch.operands[0])
        self.emit(op.OpSelectionMerge, [merge, _NO_CONTROL_HINTS])
        self.emit(op.OpBranchConditional, [condition, *labels])
        incoming: list[int] = []
        for side, block in enumerate(branch.blocks):
            if labels[side] != merge:
                self.nested(labels[side], block, merge)
                if branch.type is not VOID:
                    incoming += [self.id(block[-1].operands[0]), self.label]
        self.start(merge)
        return self.result(op.OpPhi, branch, incoming) if incoming else 0

    def loop(self, loop: ir.Loop) -> None:
        out = self.out
        outer = (self.loop_header, self.continue_target, self.break_target)
        header, body, continuing, merge = out.new_id(), out.new_id(), out.new_id(), out.new_id()
        self.loop_header, self.continue_target, self.break_target = header, continuing, merge
        self.emit(op.OpBranch, [header])
        self.start(header)
        self.emit(op.OpLoopMerge, [merge, continuing, _NO_CONTROL_HINTS])
        self.emit(op.OpBranch, [body])
        self.nested(body, loop.blocks[0], continuing)
        self.nested(continuing, loop.blocks[1], header)
        self.loop_header, self.continue_target, self.break_target = outer
        self.start(merge)

    def switch(self, switch: ir.Switch) -> None:
        outer = self.break_target
        self.break_target = merge = self.out.new_id()
        labels = [self.out.new_id() for _ in switch.blocks]
        operands = [self.id(switch.operands[0]), labels[switch.default]]
        for label, selectors in zip(labels, switch.selectors, strict=True):
            for selector in selectors:
                operands += [selector & U32_MAX, label]
        self.emit(op.OpSelectionMerge, [merge, _NO_CONTROL_HINTS])
        self.emit(op.OpSwitch, operands)
        for label, block in zip(labels, switch.blocks, strict=True):
            self.nested(label, block, merge)
        self.break_target = outer
        self.start(merge)
