"""One walk that offers each instruction to a chain of rewrites."""

from __future__ import annotations

from collections.abc import Callable

from tint_py.core.constants import Value
from tint_py.core.options import Options
from tint_py.core.types import VOID
from tint_py.ir import nodes as ir
from tint_py.ir.builder import Builder
from tint_py.ir.nodes import Instruction


class Rewrite:
    def __init__(self, b: Rewriter) -> None:
        self.b = b
        self.order = 0

    def ops(self) -> list[int]:
        """The instructions that it wants to see: none, if the module does not need it."""
        raise NotImplementedError

    def apply(self, instruction: Instruction) -> Value | None:
        """Emit through `self.b`. Return None to keep the instruction, perhaps changed.

        Otherwise return what replaces it: any value will do for one that has no result.
        """
        raise NotImplementedError


class Rewriter(Builder):
    """A builder that passes what a rewrite emits on to the rewrites after it."""

    def __init__(self, module: ir.Module, options: Options) -> None:
        Builder.__init__(self, module, module.functions[0])
        self.options = options
        self.by_op: list[list[Rewrite]] = [[] for _ in ir.OP_NAMES]
        self.stage = 0  # The order of the rewrite that is running.

    def add(self, instruction: Instruction) -> Value:
        return self.offer(instruction) or Builder.add(self, instruction)

    def offer(self, instruction: Instruction) -> Value | None:
        stage = self.stage
        replacement: Value | None = None
        for rewrite in self.by_op[instruction.op]:
            if rewrite.order > stage:
                self.stage = rewrite.order
                replacement = rewrite.apply(instruction)
                if replacement is not None:
                    break
        self.stage = stage
        return replacement

    def walk(self, block: ir.Block) -> ir.Block:
        rewritten: ir.Block = []
        for instruction in block:
            if instruction.op >= ir.IF and isinstance(instruction, ir.Control):
                instruction.blocks = [self.walk(inner) for inner in instruction.blocks]
            self.block = rewritten
            self.position = instruction.position
            replacement = self.offer(instruction)
            if replacement is None:
                rewritten.append(instruction)
            elif instruction.type is not VOID:
                # Its users need no updating if it stays on as a copy.
                instruction.op, instruction.name, instruction.operands = ir.COPY, "", [replacement]
                rewritten.append(instruction)
        return rewritten


def rewrite_module(
    module: ir.Module, options: Options, rewrites: list[Callable[[Rewriter], Rewrite]]
) -> None:
    b = Rewriter(module, options)
    for order, make in enumerate(rewrites):
        rewrite = make(b)
        rewrite.order = order + 1
        for op in rewrite.ops():
            b.by_op[op].append(rewrite)
    for function in module.functions:
        b.function = function
        function.body = b.walk(function.body)
    b.by_op.clear()  # The rewrites refer back to it, and a cycle would wait for the collector.
