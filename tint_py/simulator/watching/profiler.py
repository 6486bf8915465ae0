"""Counts what each line would cost on a simple model of a GPU.

A subgroup makes each access together. It fetches storage in aligned segments of 128 bytes.
Workgroup memory has 32 banks of 4-byte words, and each bank gives one word a turn.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import partial

import numpy as np

from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language import memory
from tint_py.ir import nodes as ir
from tint_py.simulator.executing.lanes import Lanes
from tint_py.simulator.executing.operations import Machine
from tint_py.simulator.executing.survey import Survey
from tint_py.simulator.resources.memory import Reach, SharedMemory
from tint_py.simulator.values import Data, Numbers
from tint_py.simulator.watching.hooks import Hooks, Watcher
from tint_py.simulator.watching.profile import LineProfile, Profile, listing
from tint_py.simulator.watching.tally import Stretch, Tally, total

SEGMENT_BYTES = 128
BANKS, BANK_BYTES = 32, 4


class Profiler(Watcher):
    """It holds a few numbers for each statement, however long the run."""

    def __init__(self, tally: Tally, survey: Survey) -> None:
        self.tally = tally
        self.survey = survey
        self.subgroup = np.zeros(0, np.int64)  # That of each lane of the batch.
        self.occupied: Counter[Stretch] = Counter()  # The lanes of the subgroups that ran it.
        self.costs: dict[int, Counter[str]] = defaultdict(Counter)  # By position.

    def attach(self, hooks: Hooks) -> None:
        hooks.started.append(self._start)
        for block, stretch in self.tally.starts.items():
            hooks.entered[block].append(partial(self._occupy, stretch))
        for it, stretch in self.tally.resumptions.items():
            hooks.before[it].append(partial(self._occupy, stretch))
        of_space = {memory.STORAGE: self._storage, memory.WORKGROUP: self._workgroup}
        for variable, usage in self.survey.usages.items():
            for access in usage.accesses if variable.space in of_space else []:
                hooks.touched[access].append(of_space[variable.space])

    def clear(self) -> None:
        self.occupied.clear()
        self.costs.clear()

    def _start(self, machine: Machine) -> None:
        self.subgroup = machine.batch.slots().astype(np.int64) // machine.batch.subgroup_size

    def _occupy(self, stretch: Stretch, machine: Machine, _: object = None) -> None:
        if (lanes := machine.acting).count:
            subgroups = 1 + int(np.count_nonzero(np.diff(lanes.pick(self.subgroup))))
            self.occupied[stretch] += subgroups * machine.batch.subgroup_size

    def _storage(
        self, _: Machine, access: ir.Access, held: SharedMemory, lanes: Lanes, reaches: list[Reach]
    ) -> None:
        costs = self.costs[access.position]
        costs["bytes"] += sum(size * starts.size for size, starts in reaches)
        segments = [starts // SEGMENT_BYTES for _, starts in reaches]
        costs["segments"] += len(self._distinct(lanes, segments))

    def _workgroup(
        self, _: Machine, access: ir.Access, held: SharedMemory, lanes: Lanes, reaches: list[Reach]
    ) -> None:
        words = [
            (starts % held.size + step) // BANK_BYTES
            for size, starts in reaches
            for step in range(0, size, BANK_BYTES)
        ]
        wanted = self._distinct(lanes, words)
        subgroups = int(self.subgroup[-1]) + 1
        of_banks = np.bincount((wanted >> 32) * BANKS + wanted % BANKS, minlength=subgroups * BANKS)
        of_banks = of_banks.reshape(-1, BANKS)
        turns, least = of_banks.max(1), -(-of_banks.sum(1) // BANKS)
        self.costs[access.position]["conflicts"] += int((turns - least).sum())

    def _distinct(self, lanes: Lanes, numbers: list[Numbers]) -> Data:
        """Each number once for each subgroup that has it, with the subgroup in its high half."""
        subgroup = lanes.pick(self.subgroup) << 32
        keys = np.sort(np.concatenate([(subgroup | each).ravel() for each in numbers]))
        return keys[np.append(True, keys[1:] != keys[:-1])]

    def profile(self, sources: Sources, main: int) -> Profile:
        """`main` is an offset in the main file."""

        def line_at(offset: int) -> tuple[str, int]:
            return sources.at(offset).place(offset)[:2]

        # A line is counted by the part of it that ran most, such as a loop's test.
        busiest: dict[tuple[str, int], list[Stretch]] = {}
        tests: dict[int, list[Stretch]] = defaultdict(list)
        for decision, stretch in self.tally.tests.values():
            tests[decision.start].append(stretch)
        for start, stretches in [*self.tally.statements.items(), *tests.items()]:
            line = line_at(start)
            busiest[line] = max(busiest.get(line, []), stretches, key=total)
        costs: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
        for position, counts in self.costs.items():
            costs[line_at(position)].update(counts)
        files: dict[str, dict[int, LineProfile]] = defaultdict(dict)
        for (file, number), stretches in sorted(busiest.items()):
            count, occupied = total(stretches), sum(self.occupied[each] for each in stretches)
            files[file][number] = LineProfile(count, count / (occupied or 1), **costs[file, number])
        spans = {outline.span.start: outline.span for outline in self.tally.outlines.values()}
        text = listing(sources, [spans[start] for start in sorted(spans)])
        return Profile(dict(files), line_at(main)[0], text)
