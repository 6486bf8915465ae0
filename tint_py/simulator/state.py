"""What all the chunks of one run share."""

from __future__ import annotations

from typing import Any

from tint_py.core.diagnostics.sources import Sources
from tint_py.core.evaluation.constants import Value
from tint_py.ir import nodes as ir
from tint_py.simulator.bindings import Resource
from tint_py.simulator.findings import Findings
from tint_py.simulator.races import RaceDetector
from tint_py.simulator.survey import Survey
from tint_py.simulator.trace import Trace, TraceEntry


class RunState:
    def __init__(
        self, shader: ir.Shader, sources: Sources, checks: bool, max_iterations: int
    ) -> None:
        self.sources = sources
        self.max_iterations = max_iterations
        self.survey = Survey(shader)
        self.findings = Findings(self.survey.spans, checks)
        self.resources: dict[ir.Variable, Resource] = {}
        self.detectors: list[RaceDetector] = []
        self.traced = -1  # The number of an invocation.
        self.trace = Trace()
        self.trace.main_file = sources.main.name

    def record(self, at: Value, kind: str, name: str, value: Any) -> None:
        offset = self.survey.spans[at].start
        file, line, _ = self.sources.at(offset).place(offset)
        self.trace.append(TraceEntry(file, line, kind, name, value))
