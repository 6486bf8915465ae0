"""Makes `discard` set a flag that stops all writes, and kills the invocation only as it ends.

    if alpha == 0 { discard; }           if alpha == 0 { discarded = true; }
    count = 1;                becomes    if !discarded { count = 1; }
    return dpdx(color);                  let result = dpdx(color);
                                         if discarded { kill; }
                                         return result;

WGSL § "Discard Statement" makes the invocation a helper, which its neighbours' derivatives need.
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins import function_table as traits
from tint_py.core.evaluation.constants import FALSE, TRUE, Value, zero
from tint_py.core.language import memory
from tint_py.core.typesystem.types import BOOL, VOID
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Rewriter, Subjects


class DemoteToHelper(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.Discard, ir.Return, ir.Store, ir.PointerCall, ir.TextureCall]
    ESTABLISHES: ClassVar[int] = guarantees.HELPERS_STORE_NOTHING
    IS_MADE_FIRST: ClassVar[bool] = True

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.discarded = ir.Variable("discarded", BOOL, memory.PRIVATE)
        self.discarded.initializer = FALSE
        self.may_be_helper: set[ir.Function] = set()
        if any(function.has_discard for function in b.shader.functions) and self.needs_helpers():
            b.shader.add_variable(self.discarded)
            for entry in b.shader.entry_points():
                functions = ir.reachable(entry)
                if any(function.has_discard for function in functions):
                    self.may_be_helper.update(functions)
                    if not ir.is_terminated(entry.body):
                        entry.body.append(ir.Return(None))
                        entry.body[-1].position = entry.position
        self.is_needed = bool(self.may_be_helper)

    def needs_helpers(self) -> bool:
        """Whether the target's own `discard` will not do."""
        return True

    def apply(self, instruction: ir.Instruction) -> Value | None:
        b = self.b
        if b.function not in self.may_be_helper:
            return None
        if isinstance(instruction, ir.Discard):
            b.store(ir.whole(self.discarded), TRUE)
            return instruction
        if isinstance(instruction, ir.Return) and b.function.stage:
            with b.when(b.load(ir.whole(self.discarded))):
                b.add(ir.Kill())
        return self.guard(instruction) if _is_visible_write(instruction) else None

    def guard(self, write: ir.Instruction) -> Value:
        b = self.b
        branch = ir.If(b.load(ir.whole(self.discarded)), write.type)
        b.add(branch)
        with b.inside(branch.blocks[1]):
            result = b.add(_copy(write))
            if write.type is not VOID:
                b.add(ir.Yield(result))
        if write.type is not VOID:
            with b.inside(branch.blocks[0]):
                b.add(ir.Yield(self.skipped_result(write)))
        return branch

    def skipped_result(self, atomic: ir.Instruction) -> Value:
        """Any value is allowed, but a loop that retries an exchange ends only on success."""
        if (
            isinstance(atomic, ir.PointerCall)
            and atomic.function is fn.ATOMIC_COMPARE_EXCHANGE_WEAK
        ):
            return self.b.construct(atomic.type, atomic.arguments[0], TRUE)
        return zero(atomic.type)


def _is_visible_write(instruction: ir.Instruction) -> bool:
    if isinstance(instruction, ir.TextureCall):
        return bool(instruction.function.traits & traits.WRITES_TEXEL)
    if isinstance(instruction, ir.PointerCall) and not instruction.function.traits & traits.WRITES:
        return False
    return isinstance(instruction, ir.Access) and instruction.place.root.space is memory.STORAGE


def _copy(write: ir.Instruction) -> ir.Instruction:
    """The original cannot move into the branch, since the branch becomes its replacement."""
    if isinstance(write, ir.Store):
        return ir.Store(write.place, write.value)
    if isinstance(write, ir.PointerCall):
        return ir.PointerCall(write.function, write.type, write.place, write.arguments)
    assert isinstance(write, ir.TextureCall)
    return ir.TextureCall(write.function, write.type, write.arguments)
