"""One walk that offers each instruction to a chain of rewrites."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from tint_py.core.evaluation.constants import Value
from tint_py.core.options import Options
from tint_py.core.typesystem.types import VOID
from tint_py.ir import nodes as ir
from tint_py.ir.builder import Builder
from tint_py.ir.nodes import Instruction

Kinds = list[type[Instruction]]
_ACCESSES: Final[Kinds] = [ir.Load, ir.Store, ir.PointerCall, ir.CompareExchange]


def accesses(shader: ir.Shader) -> Kinds:
    """Every kind of `Access` that may reach an array in this shader."""
    if not shader.extensions or not shader.may_have_matrices():
        return _ACCESSES
    from tint_py.ir.native import MatrixAccess

    return [*_ACCESSES, MatrixAccess]


class Rewrite:
    def __init__(self, b: Rewriter) -> None:
        self.b = b
        self.order = 0

    def kinds(self) -> Kinds:
        """The instructions that it wants to see: none, if the shader does not need it."""
        raise NotImplementedError

    def apply(self, instruction: Instruction) -> Value | None:
        """Emit through `self.b`. Return None to keep the instruction, perhaps changed.

        Otherwise return what replaces it: any value will do for one that has no result.
        """
        raise NotImplementedError

    def finish(self) -> None:
        """Runs when the walk has ended. What it adds is offered to no rewrite."""


MakeRewrite = Callable[["Rewriter"], Rewrite]


class Rewriter(Builder):
    """A builder that passes what a rewrite emits on to the rewrites after it."""

    def __init__(self, shader: ir.Shader, options: Options) -> None:
        Builder.__init__(self, shader, shader.functions[0])
        self.options = options
        self.by_kind: dict[type[Instruction], list[Rewrite]] = {}
        # Runs before the function's body: for what a rewrite works out once and uses anywhere.
        self.prologue: ir.Block = []
        self.running = 0  # The order of the rewrite that is running.

    def add(self, instruction: Instruction) -> Value:
        return self.offer(instruction) or Builder.add(self, instruction)

    def offer(self, instruction: Instruction) -> Value | None:
        rewrites = self.by_kind.get(type(instruction))
        if rewrites is None:
            return None
        running = self.running
        replacement: Value | None = None
        for rewrite in rewrites:
            if rewrite.order > running:
                self.running = rewrite.order
                replacement = rewrite.apply(instruction)
                if replacement is not None:
                    break
        self.running = running
        return replacement

    def walk(self, block: ir.Block) -> ir.Block:
        rewritten: ir.Block = []
        for instruction in block:
            if isinstance(instruction, ir.Control):
                blocks = instruction.blocks
                for index, inner in enumerate(blocks):
                    if inner:
                        blocks[index] = self.walk(inner)
            self.block = rewritten
            self.position = instruction.position
            replacement = self.offer(instruction)
            if replacement is not None:
                if instruction.type is VOID:
                    continue
                _replace(instruction, ir.current(replacement))
            rewritten.append(instruction)
        return rewritten


def _replace(instruction: Instruction, replacement: Value) -> None:
    instruction.replacement = replacement
    named = replacement.value if isinstance(replacement, ir.Reinterpreted) else replacement
    if isinstance(named, Instruction) and not named.label:
        named.label = instruction.label


def rewrite_shader(shader: ir.Shader, options: Options, chain: list[MakeRewrite]) -> None:
    b = Rewriter(shader, options)
    rewrites = [make(b) for make in chain]
    for order, rewrite in enumerate(rewrites):
        rewrite.order = order + 1
        for kind in rewrite.kinds():
            b.by_kind.setdefault(kind, []).append(rewrite)
    for function in shader.functions:
        b.function = function
        function.body = b.walk(function.body)
        if b.prologue:
            function.body, b.prologue = b.prologue + function.body, []
    b.by_kind.clear()  # The rewrites refer back to it, and a cycle would wait for the collector.
    for rewrite in rewrites:
        rewrite.finish()
