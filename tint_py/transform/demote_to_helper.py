"""Makes `discard` set a flag that stops all writes, and kills the invocation only as it ends."""

from __future__ import annotations

from tint_py.core import types
from tint_py.core.constants import FALSE, TRUE, Value, zero
from tint_py.core.types import BOOL, VOID
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Rewriter


class DemoteToHelper(Rewrite):
    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.discarded = ir.Variable("discarded", BOOL, types.PRIVATE)
        self.discarded.initializer = FALSE
        self.may_be_helper: set[ir.Function] = set()
        if any(function.has_discard for function in b.module.functions):
            b.module.add_variable(self.discarded)
            for entry in b.module.entry_points():
                functions = ir.reachable(entry)
                if any(function.has_discard for function in functions):
                    self.may_be_helper.update(functions)
                    if not ir.is_terminated(entry.body):
                        entry.body.append(ir.Instruction(ir.RETURN, VOID, []))
                        entry.body[-1].position = entry.position

    def ops(self) -> list[int]:
        return (
            [ir.DISCARD, ir.RETURN, ir.STORE, ir.BUILTIN, ir.TEXTURE] if self.may_be_helper else []
        )

    def apply(self, instruction: ir.Instruction) -> Value | None:
        b = self.b
        if b.function not in self.may_be_helper:
            return None
        if instruction.op == ir.DISCARD:
            b.store(ir.whole(self.discarded), TRUE)
            return instruction
        if instruction.op == ir.RETURN and b.function.stage:
            with b.when(b.load(ir.whole(self.discarded))):
                b.jump(ir.KILL)
        return self.guard(instruction) if _is_visible_write(instruction) else None

    def guard(self, write: ir.Instruction) -> Value:
        b = self.b
        branch = ir.If(b.load(ir.whole(self.discarded)), write.type)
        b.add(branch)
        with b.inside(branch.blocks[1]):
            if isinstance(write, ir.TextureCall):
                result = b.texture(write.name, VOID, write.arguments())
            else:
                result = b.add(ir.Instruction(write.op, write.type, write.operands, write.name))
            if write.type is not VOID:
                b.jump(ir.YIELD, result)
        if write.type is not VOID:
            with b.inside(branch.blocks[0]):
                b.jump(ir.YIELD, self.skipped_result(write))
        return branch

    def skipped_result(self, atomic: ir.Instruction) -> Value:
        """Any value is allowed, but a loop that retries an exchange ends only on success."""
        if atomic.name == "atomicCompareExchangeWeak":
            return self.b.construct(atomic.type, [atomic.operands[1], TRUE])
        return zero(atomic.type)


def _is_visible_write(instruction: ir.Instruction) -> bool:
    name = instruction.name
    if instruction.op == ir.STORE or (name.startswith("atomic") and name != "atomicLoad"):
        place = instruction.operands[0]
        return isinstance(place, ir.Place) and place.root.space == types.STORAGE
    return name == "textureStore"
