"""Adds what an invocation read to its trace: its loads, and the conditions of its branches."""

from __future__ import annotations

from functools import partial

from tint_py.core.builtins import function_names as fn
from tint_py.core.diagnostics.problems import Span, abbreviate
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.language import memory
from tint_py.ir import nodes as ir
from tint_py.ir.native import MatrixAccess
from tint_py.simulator.executing.operations import Machine
from tint_py.simulator.executing.survey import instructions_in, is_write
from tint_py.simulator.resources.memory import Address
from tint_py.simulator.watching.hooks import Hooks, Watcher
from tint_py.simulator.watching.outline import Decision, Outlines, decisions_in

_LONGEST_QUOTATION = 48


class TracedReads(Watcher):
    """A function's own variables are left out: the trace shows each value that they get."""

    def __init__(self, outlines: Outlines, sources: Sources) -> None:
        self.outlines = outlines
        self.sources = sources
        self.elements: dict[int, str] = {}  # What each traced lane is loading.

    def attach(self, hooks: Hooks) -> None:
        for it, decision in decisions_in(self.outlines):
            hooks.decided[it].append(partial(self._decide, decision))
        for function in self.outlines:
            for it in instructions_in(function.body):
                if _is_load(it):
                    hooks.addressed[it].append(self._address)
                    hooks.after[it].append(self._load)
                elif (
                    isinstance(it, ir.TextureCall) and "coords" in it.arguments and not is_write(it)
                ):
                    hooks.after[it].append(self._read_texture)

    def clear(self) -> None:
        self.elements.clear()

    def _decide(self, decision: Decision, machine: Machine, it: ir.Instruction, _: object) -> None:
        if machine.batch.traces:
            text = self._quoted(decision.condition)
            machine.trace_at(decision.start, decision.keyword, text, it.operands()[0])

    def _address(self, machine: Machine, load: ir.Access, address: Address) -> None:
        for lane in machine.batch.traces:
            if machine.active.mask[lane]:  # Lanes take turns at the elements of a binding array.
                self.elements[lane] = address.element(lane)

    def _load(self, machine: Machine, load: ir.Access) -> None:
        # A whole private variable is loaded with no address.
        machine.trace(load, "load", lambda n: self.elements.get(n, load.place.root.name), load)
        self.elements.clear()

    def _read_texture(self, machine: Machine, call: ir.TextureCall) -> None:
        if machine.batch.traces and call in machine.survey.spans:
            machine.trace(call, "load", self._quoted(machine.survey.spans[call]), call)

    def _quoted(self, span: Span) -> str:
        source = self.sources.at(span.start)
        text = source.text[span.start - source.base : span.end - source.base]
        text = abbreviate(" ".join(text.split()), _LONGEST_QUOTATION)
        return "".join(c if c.isprintable() else "?" for c in text)


def _is_load(it: ir.Instruction) -> bool:
    if isinstance(it, ir.PointerCall):
        return it.function in (fn.ATOMIC_LOAD, fn.WORKGROUP_UNIFORM_LOAD)
    is_read = isinstance(it, ir.Load | MatrixAccess) and not is_write(it)
    return is_read and isinstance(it, ir.Access) and it.place.root.space is not memory.FUNCTION
