"""Functions: their structured control flow, and the choice of instruction for the rest."""

from __future__ import annotations

from typing import Final

from tint_py.core import memory, types
from tint_py.core.arithmetic import U32_MAX
from tint_py.core.constants import Int, zero
from tint_py.core.types import VOID
from tint_py.ir import nodes as ir
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv import operators
from tint_py.writer.spirv.builtins import write_atomic, write_builtin, write_pointer_call
from tint_py.writer.spirv.code import Code
from tint_py.writer.spirv.debug_info import DebugInfo
from tint_py.writer.spirv.declarations import STORAGE_CLASSES, Declarations
from tint_py.writer.spirv.images import write_image_call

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
            pointer = declarations.pointer(memory.FUNCTION, variable.type)
            variable.id = self.short(op.OpVariable, pointer, STORAGE_CLASSES[memory.FUNCTION], 0)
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
        if not ir.is_terminated(block) or isinstance(block[-1], ir.Yield):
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
            instruction.id = self.instruction(instruction)
            if instruction.label:
                out.name(instruction.id, instruction.label)

    def instruction(self, it: ir.Instruction) -> int:
        """Returns the id of the result, if there is one."""
        if isinstance(it, ir.Load):
            return self.unary(op.OpLoad, it, it.place)
        if isinstance(it, ir.Binary):
            opcode = operators.binary_opcode(it.operator, it.left.type, it.right.type)
            return self.binary(opcode, it, it.left, it.right)
        if isinstance(it, ir.Store):
            self.emit(op.OpStore, [self.id(it.place), self.id(it.value)])
            return 0
        if isinstance(it, ir.Extract):
            return self.extract(it)
        if isinstance(it, ir.BuiltinCall):
            return write_builtin(self, it)
        if isinstance(it, ir.Construct):
            return self.result(op.OpCompositeConstruct, it, self.ids(it.components))
        if isinstance(it, ir.Convert):
            return self.unary(operators.conversion_opcode(it.value.type, it.type), it, it.value)
        if isinstance(it, ir.Unary):
            return self.unary(operators.unary_opcode(it.operator, it.type), it, it.operand)
        if isinstance(it, ir.Shuffle):
            operands = [self.id(it.first), self.id(it.second)] + it.indices
            return self.result(op.OpVectorShuffle, it, operands)
        if isinstance(it, ir.Call):
            return self.result(op.OpFunctionCall, it, [it.function.id] + self.ids(it.arguments))
        if isinstance(it, ir.If):
            return self.selection(it)
        if isinstance(it, ir.ImageCall):
            return write_image_call(self, it)
        if isinstance(it, ir.PointerCall):
            return write_pointer_call(self, it)
        if isinstance(it, ir.CompareExchange):
            return write_atomic(self, op.OpAtomicCompareExchange, it.place, [it.value, it.expected])
        if isinstance(it, ir.Loop):
            self.loop(it)
        elif isinstance(it, ir.Switch):
            self.switch(it)
        else:
            assert isinstance(it, ir.Terminator)
            self.terminator(it)
        return 0

    def extract(self, extract: ir.Extract) -> int:
        composite, index = extract.composite, extract.index
        if not isinstance(index, Int):
            return self.binary(op.OpVectorExtractDynamic, extract, composite, index)
        # With robustness off, a `let` may hold an index that SPIR-V would refuse.
        position = min(index.value & U32_MAX, types.component_count(composite.type) - 1)
        return self.result(op.OpCompositeExtract, extract, [self.id(composite), position])

    def terminator(self, terminator: ir.Terminator) -> None:
        """A yield writes nothing here: `selection` gathers its value."""
        operands = self.ids(terminator.operands())
        if isinstance(terminator, ir.Return):
            self.emit(op.OpReturnValue if operands else op.OpReturn, operands)
        elif isinstance(terminator, ir.Break):
            self.emit(op.OpBranch, [self.break_target])
        elif isinstance(terminator, ir.Continue):
            self.emit(op.OpBranch, [self.continue_target])
        elif isinstance(terminator, ir.BreakIf):
            self.emit(op.OpBranchConditional, [operands[0], self.break_target, self.loop_header])
        elif isinstance(terminator, ir.Kill):
            self.emit(op.OpKill, [])

    def selection(self, branch: ir.If) -> int:
        out = self.out
        merge = out.new_id()
        on_true, on_false = branch.blocks
        labels = [
            out.new_id() if on_true or not on_false else merge,
            out.new_id() if on_false else merge,
        ]
        condition = self.id(branch.condition)
        self.emit(op.OpSelectionMerge, [merge, _NO_CONTROL_HINTS])
        self.emit(op.OpBranchConditional, [condition, *labels])
        incoming: list[int] = []
        for side, block in enumerate(branch.blocks):
            if labels[side] != merge:
                self.nested(labels[side], block, merge)
                if branch.type is not VOID:
                    incoming += [self.id(block[-1].operands()[0]), self.label]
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
        operands = [self.id(switch.selector), labels[switch.default]]
        for label, selectors in zip(labels, switch.cases, strict=True):
            for selector in selectors:
                operands += [selector & U32_MAX, label]
        self.emit(op.OpSelectionMerge, [merge, _NO_CONTROL_HINTS])
        self.emit(op.OpSwitch, operands)
        for label, block in zip(labels, switch.blocks, strict=True):
            self.nested(label, block, merge)
        self.break_target = outer
        self.start(merge)
