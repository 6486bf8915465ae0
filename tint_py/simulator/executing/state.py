"""What all the batches of one run share, whatever the stage."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tint_py.core.diagnostics.sources import Sources
from tint_py.core.evaluation.constants import Value
from tint_py.core.language import memory
from tint_py.ir import nodes as ir
from tint_py.simulator.checks.findings import RACE, WORK, Findings
from tint_py.simulator.checks.races import Detector
from tint_py.simulator.executing.grid import Grid
from tint_py.simulator.executing.survey import Survey
from tint_py.simulator.executing.trace import Trace, TraceEntry
from tint_py.simulator.resources.bindings import Bindings, Resource
from tint_py.simulator.resources.memory import SharedMemory
from tint_py.simulator.resources.textures import TextureMemory
from tint_py.simulator.watching.hooks import Hooks, Watcher

# More lanes spread Python's cost further, and fewer stay in the processor's cache.
BATCH_LANES = 1 << 15
BATCH_BYTES = 64 << 20


@dataclass(frozen=True)
class Checks:
    ignored: frozenset[str]  # Codes of findings.
    max_work: float

    @property
    def allowance(self) -> float:
        return math.inf if WORK in self.ignored else self.max_work


class RunState:
    """Making one checks the bindings, and changes nothing."""

    def __init__(
        self, shader: ir.Shader, sources: Sources, given: dict[ir.Variable, Any], checks: Checks
    ) -> None:
        self.sources = sources
        self.checks = checks
        self.survey = Survey(shader)
        self.findings = Findings(self.survey.spans, checks.ignored)
        usages = self.survey.usages.values()
        self.bindings = Bindings(
            [u for u in usages if u.variable.space is not memory.WORKGROUP], given
        )
        self.resources: dict[ir.Variable, Resource] = dict(self.bindings.resources)
        self.detectors: list[Detector] = []
        self.trace = Trace(sources.main.name)
        self.is_traced: Callable[[int], bool] = lambda offset: True
        self.watchers: list[Watcher] = []
        self.hooks: Hooks | None = None
        # For `schedules.py`: a digest of the values that each atomic function has found, and the
        # loops that stop the run if what they await stays the same.
        self.observed: dict[Value, int] | None = None
        self.awaited: dict[ir.Loop, list[Value]] = {}

    @property
    def memories(self) -> list[SharedMemory | TextureMemory]:
        return [r for r in self.resources.values() if isinstance(r, SharedMemory | TextureMemory)]

    def set_watchers(self, watchers: list[Watcher]) -> None:
        self.watchers, self.hooks = watchers, Hooks(watchers) if watchers else None

    def watch(self, grid: Grid) -> None:
        """Start afresh on the search for races, if it is wanted."""
        is_wanted = RACE not in self.findings.ignored and grid.group_count * grid.group_size > 1
        for shared in self.memories:
            shared.detector = shared.race_detector(grid, self.findings) if is_wanted else None
        self.detectors = [shared.detector for shared in self.memories if shared.detector]

    def step(self, offset: int, kind: str, name: str, value: Any) -> TraceEntry:
        file, line, _ = self.sources.at(offset).place(offset)
        return TraceEntry(file, line, kind, name, value)
