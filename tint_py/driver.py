"""Runs the stages in order."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from tint_py.core.options import Options
from tint_py.core.sources import Sources
from tint_py.ir.nodes import Module
from tint_py.lower.module import lower
from tint_py.reader.wgsl.read import read
from tint_py.resolver.entry_points import check_remapping
from tint_py.resolver.pipeline import Pipeline, select_entry_points
from tint_py.resolver.program import Program
from tint_py.resolver.resolve import resolve
from tint_py.transform.passes import PASSES

Observer = Callable[[str, Module], None]


def check(sources: Sources, parser: str) -> Program:
    return resolve(read(sources, parser))


def lower_pipeline(
    program: Program,
    sources: Sources,
    entry_point: str | None,
    overrides: Mapping[str, float],
    options: Options,
) -> Module:
    entry_points = select_entry_points(program, entry_point)
    check_remapping(entry_points, options.remap_bindings)
    return lower(Pipeline(program, overrides), entry_points, sources.length)


def legalize(module: Module, options: Options, observe: Observer | None = None) -> Module:
    """The IR that the writer takes. `observe` sees it after lowering and after each pass."""
    if observe is not None:
        observe("lower", module)
    for name, run in PASSES:
        run(module, options)
        if observe is not None:
            observe(name, module)
    return module
