"""Finds what a module's memory barriers are for. WGSL has only barriers that also wait.

A memory barrier, or fence, orders memory for other invocations only together with a control barrier
or an atomic. So one that no atomic can follow may give its work to the control barriers:

    if (l == 15) { s += 1; memoryBarrierShared(); }       if l == 15 { s += 1; }
    barrier();                                        →   workgroupBarrier();
"""

from __future__ import annotations

from typing import Final

from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import MEMORY_SEMANTICS, SCOPE
from tint_py.reader.spirv.decoding.binary import SpirvBlock, SpirvInstruction, SpirvModule
from tint_py.reader.spirv.decoding.usage import ATOMICS, FunctionUse, UseSurvey

BUFFERS_AND_IMAGES: Final = MEMORY_SEMANTICS["UniformMemory"] | MEMORY_SEMANTICS["ImageMemory"]


class Fences:
    def __init__(self, survey: UseSurvey) -> None:
        self.module = survey.module
        self.has_atomics = any(use.atomics for use in survey.uses.values())
        self.lone: set[SpirvInstruction] = set()  # With no control barrier later in their block.
        self.lone_memory = 0  # The semantics of all those.
        self.before_atomics: set[SpirvInstruction] = set()  # With no control barrier in between.
        for summary in survey.functions.values():
            if summary.has_fence:
                self._function(summary)

    def _function(self, summary: FunctionUse) -> None:
        blocks = summary.function.blocks.values()
        predecessors: dict[int, list[SpirvBlock]] = {}
        for block in blocks:
            for target in _targets(block):
                predecessors.setdefault(target, []).append(block)
        # Each block is scanned once alone, and again if an atomic can follow its end.
        pending = [(block, summary.is_called and not _targets(block)) for block in blocks]
        leading_to_atomics: set[int] = set()
        while pending:
            block, atomic_follows = pending.pop()
            if self._scan(block, atomic_follows) and block.id not in leading_to_atomics:
                leading_to_atomics.add(block.id)
                pending += [(each, True) for each in predecessors.get(block.id, [])]

    def _scan(self, block: SpirvBlock, atomic_follows: bool) -> bool:
        """Go from the end. Return whether an atomic can follow the start, with no barrier first."""
        module = self.module
        waiting: set[int] = set()  # The scopes of the control barriers that follow.
        for at in reversed(block.instructions):
            module.at = at
            if at.code == op.OpControlBarrier:
                waiting.add(module.number(at.operands[0]))
                atomic_follows = atomic_follows and SCOPE["Workgroup"] not in waiting
            elif at.code in ATOMICS or at.code == op.OpFunctionCall:
                atomic_follows = True
            elif at.code == op.OpMemoryBarrier:
                scope = module.number(at.operands[0])
                if scope != SCOPE["Invocation"] and waiting.isdisjoint([scope, SCOPE["Workgroup"]]):
                    self.lone.add(at)
                    self.lone_memory |= module.number(at.operands[1])
                    if atomic_follows and self.has_atomics:
                        self.before_atomics.add(at)
        return atomic_follows


def reaches_other_workgroups(module: SpirvModule, at: SpirvInstruction) -> bool:
    """Whether a barrier of either kind orders buffers or images beyond its own workgroup."""
    first = int(at.code == op.OpControlBarrier)
    scope, semantics = module.number(at.operands[first]), module.number(at.operands[first + 1])
    is_narrow = scope in (SCOPE["Workgroup"], SCOPE["Subgroup"], SCOPE["Invocation"])
    return not is_narrow and bool(semantics & BUFFERS_AND_IMAGES)


def _targets(block: SpirvBlock) -> list[int]:
    code, operands = block.terminator.code, block.terminator.operands
    if code == op.OpSwitch:
        return operands[1::2]
    if code == op.OpBranchConditional:
        return operands[1:3]
    return operands[:1] if code == op.OpBranch else []
