"""The statements and branches of a function as it was written, and where the IR has them.

Each instruction has the `position` of its statement. That is all that ties the two together, so
lowering adds nothing to a shader that is watched.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tint_py.core.diagnostics.problems import Span
from tint_py.core.typesystem.types import VOID
from tint_py.ir import nodes as ir
from tint_py.simulator.executing.survey import instructions_in


class Decision(NamedTuple):
    """A condition, whose outcomes are true and false, or a selector, whose are the cases."""

    start: int
    keyword: str
    condition: Span
    outcomes: int


class Outline(NamedTuple):
    name: str
    span: Span
    position: int  # That of its name, which is also that of an `ir.Function`.
    # By where each starts, the position of the instructions that tell how often it ran.
    statements: dict[int, int]
    decisions: dict[int, Decision]  # By the position of the instruction.


Outlines = dict[ir.Function, Outline]  # One function may have been lowered several times.


def is_decision(it: ir.Instruction) -> bool:
    """An `If` that has a type is an `&&` or an `||`."""
    return isinstance(it, ir.If | ir.Switch | ir.BreakIf) and it.type is VOID


def decisions_in(outlines: Outlines) -> Iterator[tuple[ir.Instruction, Decision]]:
    for function, outline in outlines.items():
        for it in instructions_in(function.body):
            if is_decision(it):
                yield it, outline.decisions[it.position]
