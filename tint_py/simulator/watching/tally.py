"""Counts the invocations that run each statement, and that go each way at a branch.

The active lanes change only at control flow. So a block is parted into stretches at each piece of
it, and a whole stretch is counted at once. A helper invocation is not counted.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator

from tint_py.core.diagnostics.problems import Span
from tint_py.core.evaluation.constants import Value
from tint_py.ir import nodes as ir
from tint_py.simulator.executing.operations import Machine
from tint_py.simulator.values import Numbers
from tint_py.simulator.watching.hooks import Hooks, Watcher
from tint_py.simulator.watching.outline import Decision, Outline, Outlines, is_decision

_ENDS_OF_STRETCHES = ir.Control, ir.Call, ir.Discard, ir.BreakIf


class Stretch:
    """Instructions that are always run by the same lanes."""

    def __init__(self) -> None:
        self.count = 0

    def run(self, machine: Machine, _: object = None) -> None:
        self.count += (machine.active if machine.helpers is None else machine.acting).count

    def branch(self, machine: Machine, _: object, condition: Numbers) -> None:
        self.count += machine.acting.split(condition)[0].count


class Tally(Watcher):
    """What it gives is by offset in the source."""

    def __init__(self, outlines: Outlines, spans: dict[Value, Span]) -> None:
        self.outlines = outlines
        self.spans = spans
        self.starts: dict[int, Stretch] = {}  # Those that start a block, by its `id`.
        self.resumptions: dict[ir.Instruction, Stretch] = {}  # The others, by first instruction.
        # A statement has a stretch for each time that its function was lowered.
        self.statements: dict[int, list[Stretch]] = defaultdict(list)
        self.tests: dict[ir.Instruction, tuple[Decision, Stretch]] = {}
        # Those that find a condition true, where no block of the branch would show that.
        self.unseen: dict[ir.Instruction, Stretch] = {}
        for function, outline in outlines.items():
            first: dict[int, Stretch] = {}
            self._part(function.body, outline, first)
            for start, position in outline.statements.items():
                self.statements[start] += [first[position]] if position in first else []

    def _part(self, block: ir.Block, outline: Outline, first: dict[int, Stretch]) -> None:
        """`first` gets the stretch of the first instruction at each position."""
        stretch: Stretch | None = self.starts.setdefault(id(block), Stretch())
        for it in block:
            stretch = stretch or self.resumptions.setdefault(it, Stretch())
            # A `for` loop has the position of its initializer.
            first.setdefault(self.spans[it].start if type(it) is ir.Loop else it.position, stretch)
            if not isinstance(it, _ENDS_OF_STRETCHES):
                continue
            blocks = it.blocks if isinstance(it, ir.Control) else []
            if is_decision(it):
                self.tests[it] = outline.decisions[it.position], stretch
                if not isinstance(it, ir.Switch) and not any(blocks):
                    self.unseen[it] = Stretch()
            for inner in blocks:
                if inner or isinstance(it, ir.Switch):
                    self._part(inner, outline, first)
            stretch = None

    def attach(self, hooks: Hooks) -> None:
        for block, stretch in self.starts.items():
            hooks.entered[block].append(stretch.run)
        for it, stretch in self.resumptions.items():
            hooks.before[it].append(stretch.run)
        for it, stretch in self.unseen.items():
            hooks.decided[it].append(stretch.branch)

    def clear(self) -> None:
        for stretch in [*self.starts.values(), *self.resumptions.values(), *self.unseen.values()]:
            stretch.count = 0

    def calls(self) -> Counter[int]:
        """By each function's position."""
        counts: Counter[int] = Counter()
        for function in self.outlines:
            counts[function.position] += self.starts[id(function.body)].count
        return counts

    def outcomes(self) -> Iterator[tuple[Decision, list[int]]]:
        """An `If` may pass over an empty block, so that one gets what the other does not."""
        for it, (decision, test) in self.tests.items():
            if isinstance(it, ir.Switch):
                yield decision, [self.starts[id(block)].count for block in it.blocks]
                continue
            if not isinstance(it, ir.If) or it in self.unseen:
                true = self.unseen[it].count
            elif it.blocks[0]:
                true = self.starts[id(it.blocks[0])].count
            else:
                true = test.count - self.starts[id(it.blocks[1])].count
            yield decision, [true, test.count - true]


def total(stretches: list[Stretch]) -> int:
    return sum(stretch.count for stretch in stretches)
