"""Functions: their structured control flow, and the choice of instruction for the rest."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.evaluation.constants import Constant, Int, zero
from tint_py.core.language import memory
from tint_py.core.native import i64, mypyc_attr
from tint_py.core.spirv import opcodes as op
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.types import VOID
from tint_py.ir import nodes as ir
from tint_py.writer.spirv import operators
from tint_py.writer.spirv.builtins import write_atomic, write_builtin, write_pointer_call
from tint_py.writer.spirv.code import Code
from tint_py.writer.spirv.debug_info import DebugInfo
from tint_py.writer.spirv.declarations import Declarations, storage_class
from tint_py.writer.spirv.images import write_image_call

_NO_CONTROL_HINTS: Final = 0
_MAX_LOCALS: Final = 524_287
_MAX_NESTING: Final = 1023
_FUNCTION_STORAGE: Final = storage_class(memory.FUNCTION)


@mypyc_attr(acyclic=True)
class FunctionWriter(Code):
    def __init__(self, declarations: Declarations, debug_info: DebugInfo | None) -> None:
        Code.__init__(self, declarations)
        self.debug_info = debug_info
        self.label: i64 = 0  # Of the block being written.
        self.line_position: i64 = -1  # What the block's last OpLine was for.
        self.depth: i64 = 0
        self.yielded: i64 = 0  # The value of the last `Yield`.
        self.break_target: i64 = 0
        self.continue_target: i64 = 0
        self.loop_header: i64 = 0

    def write(self, function: ir.Function) -> None:
        out, declarations = self.out, self.declarations
        out.position = function.position
        signature = [declarations.type(function.result)]
        for parameter in function.parameters:
            signature.append(
                self.pointer_type(parameter)
                if isinstance(parameter, ir.Variable)
                else declarations.type(parameter.type)
            )
        type_id = declarations.unique_type(op.OpTypeFunction, signature)
        function.id = self.compute(op.OpFunction, function.result, _NO_CONTROL_HINTS, type_id)
        out.name(function.id, function.name)
        for index, parameter in enumerate(function.parameters):
            parameter.id = id = self.define(op.OpFunctionParameter, signature[index + 1])
            out.name(id, parameter.name)
        self.start(out.new_id())
        out.check_limit(len(function.locals), _MAX_LOCALS, "variables in a function")
        for variable in function.locals:
            variable.id = self.define(op.OpVariable, self.pointer_type(variable), _FUNCTION_STORAGE)
            out.name(variable.id, variable.name)
        self.instructions(function.body, False)
        if not ir.is_terminated(function.body):
            # With a result, only a bounded loop that gives up can get here.
            if function.result is VOID:
                self.words.emit(op.OpReturn)
            else:
                self.words.emit(op.OpReturnValue, declarations.constant(zero(function.result)))
        self.words.emit(op.OpFunctionEnd)

    def pointer_type(self, variable: ir.Variable) -> i64:
        return self.declarations.pointer(variable.space, self.declarations.type(variable.type))

    def start(self, label: i64) -> None:
        self.words.emit(op.OpLabel, label)
        self.label = label
        self.line_position = -1
        if self.in_block:
            self.in_block.clear()

    def nested(self, label: i64, block: ir.Block, successor: i64, is_loop: bool = False) -> None:
        self.depth += 1
        self.out.check_limit(self.depth, _MAX_NESTING, "levels of nested control flow")
        self.start(label)
        self.instructions(block, is_loop)
        if not ir.is_terminated(block) or isinstance(block[-1], ir.Yield):
            self.words.emit(op.OpBranch, successor)
        self.depth -= 1

    def instructions(self, block: ir.Block, is_loop: bool) -> None:
        out = self.out
        for instruction in block:
            if instruction.replacement is not None:
                continue
            out.position = instruction.position
            if self.debug_info is not None and instruction.position != self.line_position:
                self.line_position = instruction.position
                self.debug_info.write_line(instruction.position)
            if is_loop and isinstance(instruction, ir.If) and _is_loop_test(instruction):
                self.loop_test(instruction)
                continue
            instruction.id = self.instruction(instruction)
            if len(instruction.label) > 0:
                out.name(instruction.id, instruction.label)

    def instruction(self, it: ir.Instruction) -> i64:
        """Returns the id of the result, if there is one."""
        if isinstance(it, ir.Load):
            if self.out.has_vulkan_model:
                operands = [self.pointer(it.place), *self.memory_operands(it.place, False)]
                return self.compute_from_words(op.OpLoad, it.type, operands)
            return self.compute(op.OpLoad, it.type, self.pointer(it.place))
        if isinstance(it, ir.Binary):
            opcode = operators.binary_opcode(it.operator, it.left.type, it.right.type)
            return self.compute(opcode, it.type, self.id(it.left), self.id(it.right))
        if isinstance(it, ir.Store):
            if self.out.has_vulkan_model:
                operands = [self.pointer(it.place), self.id(it.value)]
                self.emit_from_words(op.OpStore, operands + self.memory_operands(it.place, True))
            else:
                self.words.emit(op.OpStore, self.pointer(it.place), self.id(it.value))
            return 0
        if isinstance(it, ir.Extract):
            return self.extract(it)
        if isinstance(it, ir.BuiltinCall):
            return write_builtin(self, it)
        if isinstance(it, ir.Construct):
            type_id = self.declarations.type(it.type)
            return self.apply(op.OpCompositeConstruct, type_id, it.components)
        if isinstance(it, ir.Convert):
            opcode = operators.conversion_opcode(it.value.type, it.type)
            return self.compute(opcode, it.type, self.id(it.value))
        if isinstance(it, ir.Unary):
            opcode = operators.unary_opcode(it.operator, it.type)
            return self.compute(opcode, it.type, self.id(it.operand))
        if isinstance(it, ir.Shuffle):
            first, second = self.id(it.first), self.id(it.second)
            id = self.compute(op.OpVectorShuffle, it.type, first, second, len(it.indices))
            self.words.extend(it.indices)
            return id
        if isinstance(it, ir.Call):
            type_id = self.declarations.type(it.type)
            return self.apply(op.OpFunctionCall, type_id, it.arguments, it.function.id)
        if isinstance(it, ir.If):
            return self.selection(it)
        if isinstance(it, ir.ImageCall):
            return write_image_call(self, it)
        if isinstance(it, ir.PointerCall):
            return write_pointer_call(self, it)
        if isinstance(it, ir.CompareExchange):
            return write_atomic(self, op.OpAtomicCompareExchange, it.place, (it.value, it.expected))
        if isinstance(it, ir.Loop):
            self.loop(it)
        elif isinstance(it, ir.Switch):
            self.switch(it)
        elif isinstance(it, ir.Terminator):
            self.terminator(it)
        else:
            from tint_py.writer.spirv.native import write_native

            return write_native(self, it)
        return 0

    def extract(self, extract: ir.Extract) -> i64:
        composite, index = self.id(extract.composite), extract.index
        if not isinstance(index, Int):
            return self.compute(op.OpVectorExtractDynamic, extract.type, composite, self.id(index))
        # With robustness off, a `let` may hold an index that SPIR-V would refuse.
        position = min(
            index.value & index.type.kind.mask, types.component_count(extract.composite.type) - 1
        )
        return self.compute(op.OpCompositeExtract, extract.type, composite, position)

    def terminator(self, it: ir.Instruction) -> None:
        if isinstance(it, ir.Return):
            if it.value is None:
                self.words.emit(op.OpReturn)
            else:
                self.words.emit(op.OpReturnValue, self.id(it.value))
        elif isinstance(it, ir.Break):
            self.words.emit(op.OpBranch, self.break_target)
        elif isinstance(it, ir.Continue):
            self.words.emit(op.OpBranch, self.continue_target)
        elif isinstance(it, ir.BreakIf):
            condition = self.id(it.condition)
            self.words.emit(op.OpBranchConditional, condition, self.break_target, self.loop_header)
        elif isinstance(it, ir.Yield):
            self.yielded = self.id(it.value)
        elif isinstance(it, ir.Kill):
            self.words.emit(op.OpKill)
        else:
            from tint_py.writer.spirv.native import write_native

            write_native(self, it)

    def selection(self, branch: ir.If) -> i64:
        out, on_true, on_false = self.out, branch.blocks[0], branch.blocks[1]
        merge = out.new_id()
        # A block with nothing to run is left out, unless both are: the targets must differ.
        has_false = not _is_empty(on_false)
        true_label = merge if has_false and _is_empty(on_true) else out.new_id()
        false_label = out.new_id() if has_false else merge
        condition, header = self.id(branch.condition), self.label
        self.words.emit(op.OpSelectionMerge, merge, _NO_CONTROL_HINTS)
        self.words.emit(op.OpBranchConditional, condition, true_label, false_label)
        true_end = self.arm(true_label, on_true, header, merge)
        true_value = self.yielded
        false_end = self.arm(false_label, on_false, header, merge)
        false_value = self.yielded
        self.start(merge)
        if branch.type is VOID:
            return 0
        incoming = [true_value, true_end, false_value, false_end]
        return self.compute_from_words(op.OpPhi, branch.type, incoming)

    def arm(self, label: i64, block: ir.Block, header: i64, merge: i64) -> i64:
        """Write one side of a selection. Returns the label of the block that it ends in."""
        if label != merge:
            self.nested(label, block, merge)
            return self.label
        if block:
            self.terminator(block[0])
        return header

    def loop(self, loop: ir.Loop) -> None:
        out = self.out
        outer = (self.loop_header, self.continue_target, self.break_target)
        header, body, continuing, merge = out.new_id(), out.new_id(), out.new_id(), out.new_id()
        self.loop_header, self.continue_target, self.break_target = header, continuing, merge
        self.words.emit(op.OpBranch, header)
        self.start(header)
        self.words.emit(op.OpLoopMerge, merge, continuing, _NO_CONTROL_HINTS)
        self.words.emit(op.OpBranch, body)
        self.nested(body, loop.blocks[0], continuing, is_loop=True)
        self.nested(continuing, loop.blocks[1], header)
        self.loop_header, self.continue_target, self.break_target = outer
        self.start(merge)

    def loop_test(self, test: ir.If) -> None:
        """A branch straight out of the loop needs no selection around it. glslang does the same."""
        condition, onward = self.id(test.condition), self.out.new_id()
        self.words.emit(op.OpBranchConditional, condition, onward, self.break_target)
        self.start(onward)

    def switch(self, switch: ir.Switch) -> None:
        outer = self.break_target
        self.break_target = merge = self.out.new_id()
        labels = [self.out.new_id() for _ in switch.blocks]
        operands = [self.id(switch.selector), labels[switch.default]]
        for index, selectors in enumerate(switch.cases):
            # A literal for the default block says nothing, and makes wgpu run the wrong case.
            if index != switch.default:
                for selector in selectors:
                    operands += [selector & U32_KIND.mask, labels[index]]
        self.words.emit(op.OpSelectionMerge, merge, _NO_CONTROL_HINTS)
        self.emit_from_words(op.OpSwitch, operands)
        for index, block in enumerate(switch.blocks):
            self.nested(labels[index], block, merge)
        self.break_target = outer
        self.start(merge)


def _is_empty(block: ir.Block) -> bool:
    """Whether it does nothing, or only yields a constant."""
    if not block:
        return True
    first = block[0]
    return isinstance(first, ir.Yield) and isinstance(first.value, Constant)


def _is_loop_test(branch: ir.If) -> bool:
    """`if condition {} else { break; }`, with which a `for` or `while` loop starts."""
    on_true, on_false = branch.blocks[0], branch.blocks[1]
    return not on_true and len(on_false) == 1 and isinstance(on_false[0], ir.Break)
