"""A SPIR-V module as the source of a program."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping

from tint_py.core.diagnostics.diagnostic import CompileError, Diagnostic
from tint_py.core.diagnostics.problems import Problem, ShaderError, one_of
from tint_py.core.language.dialects import Dialect
from tint_py.core.limits import MAX_SOURCE_LENGTH
from tint_py.core.options import RELAXATIONS
from tint_py.core.recursion import with_deep_recursion
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.texel_formats import TEXEL_FORMATS
from tint_py.reader.spirv.read import read_spirv
from tint_py.reader.spirv.translating.context import ReadOptions


def translated(
    data: bytes,
    name: str,
    dialect: Dialect,
    storage_formats: Mapping[str, str] | None,
    base_vertex: int | None,
    base_instance: int | None,
    relax: Iterable[str],
) -> str:
    """The module as WGSL. A problem with it has no line, so its message says where it is."""
    formats = dict(storage_formats or {})
    for format in formats.values():
        if format not in TEXEL_FORMATS:
            raise ValueError(f"{format!r} is not the format of a storage texture")
    relaxed = [relax] if isinstance(relax, str) else list(relax)
    for rule in relaxed:
        if rule not in RELAXATIONS:
            raise ValueError(f"relax takes {one_of(RELAXATIONS)}, not {rule!r}")
    bases = {
        "BaseVertex": _base("base_vertex", base_vertex),
        "BaseInstance": _base("base_instance", base_instance),
    }
    options = ReadOptions(dialect, formats, bases, relaxed)
    if len(data) > MAX_SOURCE_LENGTH:
        message = f"too large: the limit is {MAX_SOURCE_LENGTH:,} bytes"
        raise CompileError([Diagnostic("error", message, name, 0, 0, 0, 0)])

    def diagnostic(problem: Problem) -> Diagnostic:
        notes = tuple(map(diagnostic, problem.notes))
        return Diagnostic(problem.severity, problem.message, name, 0, 0, 0, 0, notes)

    try:
        return with_deep_recursion(lambda: read_spirv(data, options))
    except ShaderError as failure:
        raise CompileError(map(diagnostic, failure.problems)) from None


def _base(keyword: str, given: int | None) -> int | None:
    if given is not None and not 0 <= operator.index(given) <= U32_KIND.greatest:
        raise ValueError(f"{keyword} must fit a u32, not be {given}")
    return None if given is None else operator.index(given)
