"""Runs a kernel as its author imagined it, and then as other devices might.

The first run is in lockstep, and gives the caller's results. If it has atomic loads or stores that
nothing orders, the kernel is run again with its subgroups or its workgroups apart, forwards and
backwards. If a loop may wait for a later workgroup, its own is run with none of those started.
If it uses subgroups, all that is repeated at the least and the greatest size.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from tint_py.core.diagnostics.problems import ERROR, WARNING
from tint_py.core.evaluation.constants import Value
from tint_py.core.language import builtin_values as builtin
from tint_py.core.language.memory import STORAGE
from tint_py.ir import nodes as ir
from tint_py.simulator.checks.atomic_patterns import (
    LOAD,
    STORE,
    SWAP,
    UPDATE,
    AtomicPatterns,
    field_of,
    stored_constant,
)
from tint_py.simulator.checks.findings import CODES, ORDER, SUBGROUP_SIZE, WORK, Findings
from tint_py.simulator.checks.order import OrderDetector, order_may_matter
from tint_py.simulator.checks.races import Clash
from tint_py.simulator.checks.snapshots import Snapshot
from tint_py.simulator.checks.waits import Stall, WaitDetector
from tint_py.simulator.checks.work_limit import Halt
from tint_py.simulator.executing import stage_io
from tint_py.simulator.executing.dispatch import Progress, Schedule, Simulation
from tint_py.simulator.executing.survey import BARRIERS, name_of, variable_of
from tint_py.simulator.resources.memory import SharedMemory

SUBGROUP_SIZES = (4, 8, 16, 32, 64, 128)  # WGSL § "Subgroups"
_SUBGROUP_INPUTS = [
    builtin.SUBGROUP_SIZE,
    builtin.SUBGROUP_ID,
    builtin.SUBGROUP_INVOCATION_ID,
    builtin.NUM_SUBGROUPS,
]
# Python's cost is paid again for each part that runs apart. So besides these even parts, only the
# invocations of a few suspects are cut out.
_EVEN_PARTS = 4
_MOST_CUT_OUT = 4
_MOST_WAITERS = 64


class Trials:
    """The runs of one dispatch."""

    def __init__(self, simulation: Simulation, is_size_fixed: bool) -> None:
        self.simulation = simulation
        self.findings = simulation.findings
        self.patterns = AtomicPatterns(simulation.shader, simulation.survey)
        inputs = stage_io.inputs(simulation.function)
        # The shapes of its matrices tie a kernel to some devices, and so to their subgroups.
        self.is_size_fixed = is_size_fixed or simulation.survey.has_matrices
        self.uses_subgroups = bool(simulation.survey.subgroup_calls) or any(
            port.builtin in _SUBGROUP_INPUTS for port in inputs
        )
        self.shared = [each for each in simulation.memories if isinstance(each, SharedMemory)]
        self.ordered = [
            shared
            for shared in self.shared
            if ORDER not in self.findings.ignored
            and order_may_matter(shared.usage, self.patterns.roles)
        ]
        self.waiters: set[int] = set()  # Workgroups whose loops saw what a later one wrote.
        has_checks = len(set(CODES) - set(self.findings.ignored)) > 1
        varies_size = self.uses_subgroups and not self.is_size_fixed and has_checks
        self.other_sizes = [SUBGROUP_SIZES[0], SUBGROUP_SIZES[-1]] if varies_size else []
        may_repeat = self.ordered or self.other_sizes or self.patterns.awaited
        self.start = Snapshot(simulation.memories if may_repeat else [])

    def run(self, progress: Progress | None) -> None:
        simulation = self.simulation
        suspects = self._run_in_lockstep(progress)
        if not suspects and not self.other_sizes and not self.waiters:
            return
        simulation.traced, grid = -1, simulation.grid
        simulation.set_watchers([watcher for watcher in simulation.watchers if watcher.is_check])
        first = Snapshot(simulation.memories)
        try:
            self._try_waiters_alone()
            self._try_other_orders(suspects, first)
            changes = {size: self._try_size(size, first) for size in self.other_sizes}
        finally:
            first.restore()
        self._report_sizes(changes, grid.subgroup_size)

    def _run_in_lockstep(self, progress: Progress | None = None) -> list[Clash]:
        """Gives the suspects. Workgroups that wait for one another run one at a time instead."""
        simulation = self.simulation
        if self.uses_subgroups:
            self.findings.circumstance = f", at subgroup size {simulation.grid.subgroup_size}"
        is_apart, finds_waits = simulation.groups_per_chunk == 1, WORK not in self.findings.ignored
        simulation.awaited = self.patterns.awaited if finds_waits or not is_apart else {}
        simulation.observed = {} if self.ordered else None
        simulation.watch(grid := simulation.grid)
        awaited = {call for calls in self.patterns.awaited.values() for call in calls}
        detectors = []
        for shared in self.shared:
            usage, shared.atomic_detectors = shared.usage, []
            if shared in self.ordered:
                detectors.append(OrderDetector(usage, shared.cells, grid, self.patterns.roles))
                shared.atomic_detectors.append(detectors[-1])
            may_wait = usage.variable.space is STORAGE and not awaited.isdisjoint(usage.accesses)
            if may_wait and finds_waits and not is_apart:
                waits = WaitDetector(usage, shared.cells, grid, awaited, self.waiters)
                shared.atomic_detectors.append(waits)
            simulation.detectors += shared.atomic_detectors
        try:
            simulation.dispatch(Schedule(), progress)
        except Stall:
            self.start.restore()
            self.waiters.clear()
            simulation.groups_per_chunk = 1
            if simulation.traced >= 0:
                simulation.trace.clear()
            for watcher in simulation.watchers:
                watcher.clear()
            return self._run_in_lockstep(progress)
        clashes = [clash for detector in detectors for clash in detector.suspects.values()]
        return [clash for clash in clashes if not self._is_meant(clash)]

    def _is_meant(self, clash: Clash) -> bool:
        """Whether any order will do, as for a load that looks how far others have come."""
        patterns, (load, write) = self.patterns, self._by_blame(clash)
        role, is_update = patterns.roles[load], patterns.roles[write] in (SWAP, UPDATE)
        if role == SWAP:  # As in a lock.
            return load in patterns.waits and patterns.roles[write] != STORE
        if role == STORE and patterns.roles[write] == STORE:  # Several may raise one flag.
            return stored_constant(load) is not None and stored_constant(load) == stored_constant(
                write
            )
        if role != LOAD:
            return False
        if is_update and patterns.takes_turns and load in patterns.guesses:
            return True
        is_wait = clash.is_across_groups and load in patterns.waits
        return is_wait and (patterns.takes_turns or not is_update)

    def _by_blame(self, clash: Clash) -> list[ir.Instruction]:
        calls = [clash.later.instruction, clash.earlier.instruction]
        return sorted(calls, key=self.patterns.roles.__getitem__)

    # Other orders.

    def _try_waiters_alone(self) -> None:
        """A device may hold back the later workgroups until the earlier ones have ended."""
        waiters = sorted(self.waiters)[:_MOST_WAITERS]
        if not waiters:
            return
        count = waiters[-1] + 1
        for cuts in ([*waiters, *(group + 1 for group in waiters)], range(count)):
            with suppress(Stall), self._unchecked(but=WORK):
                self.simulation.dispatch(Schedule(group_cuts=cuts, group_count=count))
                return

    def _try_other_orders(self, suspects: list[Clash], expected: Snapshot) -> None:
        observed = self.simulation.observed or {}
        for is_across_groups in (True, False):  # First what no barrier would mend.
            clashes = [clash for clash in suspects if clash.is_across_groups == is_across_groups]
            for schedule in self._schedules(clashes, is_across_groups):
                with suppress(Halt), self._unchecked():  # An order that never ends shows nothing.
                    self.simulation.dispatch(schedule)
                    changes = expected.changes()
                    guilty = [c for c in clashes if self._has_changed(c, observed, changes)]
                    if changes and (guilty or not self.patterns.takes_turns):
                        for clash in guilty or clashes:
                            self._report(clash, next(iter(changes)))
                        break

    def _schedules(self, clashes: list[Clash], is_across_groups: bool) -> Iterator[Schedule]:
        grid = self.simulation.grid
        deeds = [deed for clash in clashes for deed in (clash.earlier, clash.later)]
        if is_across_groups:
            schedule = Schedule(group_cuts=_cuts([d.group for d in deeds], grid.group_count, 1))
        else:
            # A kernel that knows nothing of subgroups cannot count on any two keeping in step.
            step = grid.subgroup_size if self.uses_subgroups or self.is_size_fixed else 1
            schedule = Schedule(member_cuts=_cuts([d.local for d in deeds], grid.group_size, step))
        if clashes and (schedule.group_cuts or schedule.member_cuts):
            yield from (schedule, schedule._replace(is_reversed=True))

    @contextmanager
    def _unchecked(self, but: str = "") -> Iterator[None]:
        """Put the memory back as it was at the start, for a run that is only to give results."""
        simulation = self.simulation
        simulation.findings = Findings(self.findings.spans, [c for c in CODES if c != but])
        if but:
            simulation.findings.problems = self.findings.problems
        simulation.watch(simulation.grid)
        for shared in self.shared:
            shared.atomic_detectors = []
        simulation.observed, simulation.awaited = {}, self.patterns.awaited
        self.start.restore()
        try:
            yield
        finally:
            simulation.findings = self.findings

    def _has_changed(
        self, clash: Clash, observed: dict[Value, int], changes: dict[ir.Variable, None]
    ) -> bool:
        """Whether these two accesses had a part in the difference, which an append may explain."""
        now, (call, _) = self.simulation.observed or {}, self._by_blame(clash)
        assert isinstance(call, ir.Access)
        if self.patterns.roles[call] in (LOAD, SWAP):
            return now.get(call) != observed.get(call)
        readers = [each for each in self.patterns.atomics if field_of(each) == field_of(call)]
        is_seen = any(now.get(each) != observed.get(each) for each in readers)
        array = variable_of(call.place)  # Perhaps a binding array, whose elements have its slot.
        return is_seen or any((v.group, v.binding) == (array.group, array.binding) for v in changes)

    def _report(self, clash: Clash, changed: ir.Variable) -> None:
        call, other = self._by_blame(clash)
        assert isinstance(call, ir.PointerCall) and isinstance(other, ir.PointerCall)
        if not self.findings.wants(ORDER, call):
            return
        this, that = (clash.later, clash.earlier)[:: 1 if clash.later.instruction is call else -1]
        message = (
            f"nothing orders this '{call.function}' of '{clash.element}' in {this.who} against "
            f"the '{other.function}' in {that.who}, and another order changes '{changed.name}'"
        )
        barrier = f"'{BARRIERS[call.place.root.space]}()'"
        if clash.is_across_groups:
            help = f"no barrier orders two workgroups, not even {barrier}: use two dispatches"
        elif call is other:
            help = f"have one invocation store it between calls of {barrier}, or use 'atomicMax'"
        else:
            help = f"put {barrier} between the two accesses"
        problem = self.findings.add(ORDER, call, ERROR, message)
        problem.note(self.findings.spans[other], f"{that} it here").help(help)

    # Other subgroup sizes.

    def _try_size(self, size: int, first: Snapshot) -> dict[ir.Variable, None]:
        """Gives the bindings whose results differ from the first run's."""
        simulation, findings = self.simulation, self.findings
        simulation.grid = replace(simulation.grid, subgroup_size=size)
        known = len(findings.problems)
        self.start.restore()
        suspects = self._run_in_lockstep()
        changes = first.changes(in_any_order=self.patterns.takes_turns)
        if suspects:
            self._try_other_orders(suspects, Snapshot(simulation.memories))
        for problem in list(findings.problems.values())[known:]:
            problem.help("if it runs at only one size, give 'subgroup_size' or '--subgroup-size'")
        return changes

    def _report_sizes(self, changes: dict[int, dict[ir.Variable, None]], first_size: int) -> None:
        findings, calls = self.findings, self.simulation.survey.subgroup_calls
        differences = [(size, each) for size, changed in changes.items() for each in changed]
        is_explained = any(problem.severity == ERROR for problem in findings.problems.values())
        if differences and not is_explained and SUBGROUP_SIZE not in findings.ignored:
            (size, variable), *_ = differences
            findings.circumstance = f", at subgroup size {size}"
            at = findings.spans[calls[0]] if calls else name_of(self.simulation.function)
            message = f"'{variable.name}' gets other values than with subgroups of {first_size}"
            findings.add(SUBGROUP_SIZE, at, WARNING, message).help(
                "if that is meant, give 'subgroup_size' or '--subgroup-size'"
            )


def _cuts(suspects: list[int], count: int, step: int) -> list[int]:
    """Where to part `count` things, at multiples of `step`."""
    even = [count * part // _EVEN_PARTS for part in range(_EVEN_PARTS)]
    cut_out = list(dict.fromkeys(suspects))[:_MOST_CUT_OUT]
    cuts = {cut - cut % step for cut in even + cut_out + [each + step for each in cut_out]}
    return sorted(cut for cut in cuts if 0 < cut < count)
