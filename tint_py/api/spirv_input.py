"""SPIR-V modules as the sources of a program."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from numbers import Integral
from typing import Any, TypeVar

from tint_py.api.steps import Overrides, override_values
from tint_py.core.diagnostics.diagnostic import CompileError, Diagnostic
from tint_py.core.diagnostics.problems import ERROR, Problem, ShaderError, one_of
from tint_py.core.diagnostics.sources import Source
from tint_py.core.language.dialects import NON_UNIFORMITY, Dialect
from tint_py.core.limits import MAX_SOURCE_LENGTH
from tint_py.core.options import BARRIERS, RELAXATIONS, Slot
from tint_py.core.recursion import with_deep_recursion
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.texel_formats import TEXEL_FORMATS
from tint_py.reader.spirv.barriers import origin_of
from tint_py.reader.spirv.read import Translation, open_module, translate
from tint_py.reader.spirv.translating.context import ReadOptions
from tint_py.reader.spirv.translating.linkage import Linkage

T = TypeVar("T")


def read_options(
    dialect: Dialect,
    *,
    storage_formats: Mapping[str, str] | None,
    base_vertex: int | None,
    base_instance: int | None,
    view_index: int | None,
    shading_rate: int | None,
    relax: Iterable[str],
    overrides: Overrides | None,
    immediates: Slot | None,
    widens_outputs: bool,
) -> ReadOptions:
    formats = dict(storage_formats or {})
    for format in formats.values():
        if format not in TEXEL_FORMATS:
            raise ValueError(f"{format!r} is not the format of a storage texture")
    relaxed = [relax] if isinstance(relax, str) else list(relax)
    for rule in relaxed:
        if rule not in RELAXATIONS:
            raise ValueError(f"relax takes {one_of(RELAXATIONS)}, not {rule!r}")
    if BARRIERS in relaxed:
        leniencies, dialect = dialect.leniencies, dialect.without_leniencies()
        dialect.leniencies = [*leniencies, NON_UNIFORMITY]
    built_ins = {
        "BaseVertex": _unsigned("base_vertex", base_vertex),
        "BaseInstance": _unsigned("base_instance", base_instance),
        "ViewIndex": _unsigned("view_index", view_index),
        "ShadingRateKHR": _unsigned("shading_rate", shading_rate),
    }
    given: Mapping[Any, Any] = overrides or {}
    exact = {str(key): int(value) for key, value in given.items() if _is_exact(value)}
    values = override_values(overrides) | exact
    return ReadOptions(dialect, formats, built_ins, relaxed, values, immediates, widens_outputs)


def _is_exact(value: object) -> bool:
    """A 64-bit constant needs more digits than a double has."""
    return isinstance(value, Integral) and abs(int(value)) < 2**64


def _unsigned(keyword: str, given: int | None) -> int | None:
    if given is not None and not 0 <= operator.index(given) <= U32_KIND.greatest:
        raise ValueError(f"{keyword} must fit a u32, not be {given}")
    return None if given is None else operator.index(given)


def translated(
    named: list[tuple[str, bytes]], options: ReadOptions, is_pair: bool
) -> list[Translation]:
    """The modules among a program's shaders, as WGSL."""
    linkage, modules = Linkage(is_pair), []
    if options.immediates is not None:
        linkage.owners[options.immediates] = "--immediates"
    for name, data in named:
        if len(data) > MAX_SOURCE_LENGTH:
            message = f"too large: the limit is {MAX_SOURCE_LENGTH:,} bytes"
            raise CompileError([Diagnostic("error", message, name, 0, 0, 0, 0)])
        modules.append(_of_module(name, partial(open_module, data, linkage)))

    def comes_later(index: int) -> bool:
        return all(entry.model != "Fragment" for entry in modules[index].entry_points)

    done: dict[int, Translation] = {}
    while not done or linkage.has_grown:  # Twice at most, since both have been seen by then.
        linkage.has_grown = False
        for index in sorted(range(len(named)), key=comes_later):
            work = partial(translate, modules[index], options, linkage)
            done[index] = _of_module(named[index][0], work)
    return [done[index] for index in range(len(named))]


def _of_module(name: str, work: Callable[[], T]) -> T:
    """A problem with a module has no line, so its message says where it is."""

    def diagnostic(problem: Problem) -> Diagnostic:
        notes = tuple(map(diagnostic, problem.notes))
        return Diagnostic(problem.severity, problem.message, name, 0, 0, 0, 0, notes)

    try:
        return with_deep_recursion(work)
    except ShaderError as failure:
        raise CompileError(map(diagnostic, failure.problems)) from None


def explain_barrier(problem: Problem, source: Source) -> None:
    """If the problem is with a barrier of a module's WGSL, say where the module has that."""
    origin = origin_of(source.text, problem.start - source.base)
    if origin:
        problem.message += f" ({origin})"
        if problem.severity == ERROR and "uniform" in problem.message:
            how = f'give --relax {BARRIERS}, or relax=["{BARRIERS}"] in Python'
            problem.help(f"to write the WGSL anyway and mend it by hand, {how}")
