"""One shader, in every combination of some of its features."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from hashlib import sha256
from typing import Any, NamedTuple

from tint_py.api.batches.batch import worker_count
from tint_py.api.batches.combinations import (
    Branch,
    Subject,
    Values,
    Variant,
    Varied,
    axes_of,
    explore,
    values_of,
    variant_count,
)
from tint_py.api.definitions import with_definitions
from tint_py.api.loading import TextOrPath, load
from tint_py.api.program import Program
from tint_py.core.diagnostics.diagnostic import CompileError, Diagnostic


def variants(
    source: TextOrPath,
    each: Iterable[Varied],
    *,
    features: Mapping[str, bool] | None = None,
    jobs: int | None = None,
    **keywords: Any,
) -> Iterator[tuple[Values, Program | CompileError]]:
    """Check a WESL shader in every combination of some features, in parallel.

    Args:
        source: The shader's text, or the `Path` of its file.
        each: What to vary: "FOG" is off or on, ["LOW", "HIGH"] is one of these, and
            {"SAMPLES": [1, 4]} gives a constant each value. They may make 4,096 combinations.
        features: The values of the others.
        jobs: The most processes to use. By default, one for each core.
        keywords: Those of `load`.

    Returns:
        The value of each name in `each`, and the program or its error, with the last of `each`
        changing fastest. Combinations that cannot differ share one. One that a worker checked is
        loaded again when it is used.
    """
    axes = axes_of(each, features or {})
    for axis in axes:
        for name in axis[0].keys() & (keywords.get("constants") or {}):
            if not isinstance(axis[0][name], bool):
                raise ValueError(f"the constant {name} is both varied and given a value")
    if jobs is not None and jobs < 1:
        raise ValueError(f"jobs must be positive, not {jobs}")
    loader = partial(_load, source, {**keywords, "features": features})
    count = worker_count(jobs, variant_count(axes))
    call = partial(_verdict if count > 1 else _result, loader)
    name = os.fspath(source) if isinstance(source, os.PathLike) else "<source>"
    results: dict[Variant, Program | CompileError] = {}
    for _, alike, found in explore(call, [Subject(name, axes)], count if count > 1 else 0):
        result = _Checked(found, loader) if isinstance(found, _Verdict) else found
        results |= dict.fromkeys(alike, result)
    return ((values_of(axes, variant), results[variant]) for variant in sorted(results))


def _load(source: TextOrPath, keywords: dict[str, Any], branch: Branch) -> Program:
    return load(source, **with_definitions(keywords, branch.values))


def _result(loader: Callable[[Branch], Program], branch: Branch) -> Program | CompileError:
    try:
        return loader(branch)
    except CompileError as error:
        return error.with_traceback(None)  # That would keep the failed program alive.


class _Verdict(NamedTuple):
    """What a worker can send back of a program."""

    branch: Branch
    name: str
    features: dict[str, bool]
    files: list[str]
    warnings: list[Diagnostic]
    digest: bytes


def _verdict(loader: Callable[[Branch], Program], branch: Branch) -> _Verdict | CompileError:
    result = _result(loader, branch)
    if isinstance(result, CompileError):
        return result
    name = result._sources.main.name
    return _Verdict(branch, name, result.features, result._files, result.warnings, _digest(result))


def _digest(program: Program) -> bytes:
    return sha256(
        "\0".join(s.text for s in program._sources.files).encode(errors="replace")
    ).digest()


class _Checked(Program):
    """A valid program whose tree stayed in the worker, since trees cannot be sent."""

    def __init__(self, verdict: _Verdict, loader: Callable[[Branch], Program]) -> None:
        self._verdict, self._loader = verdict, loader
        self._features, self._files = verdict.features, verdict.files

    def __repr__(self) -> str:
        return f"<tint_py.Program {self._verdict.name!r}>"

    @property
    def warnings(self) -> list[Diagnostic]:
        return list(self._verdict.warnings)

    @cached_property
    def _loaded(self) -> Program:
        program = self._loader(self._verdict.branch)
        if _digest(program) != self._verdict.digest:
            message = "its files have changed since `variants` checked it"
            raise CompileError([Diagnostic("error", message, self._verdict.name, 0, 0, 0, 0)])
        return program

    def __getattr__(self, name: str) -> Any:
        if name not in ("_checked", "_sources"):
            raise AttributeError(f"'Program' object has no attribute {name!r}")
        return getattr(self._loaded, name)
