"""Many shaders in one call."""

from __future__ import annotations

import os
import pathlib
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from tint_py.api.batches.folders import find_shaders
from tint_py.api.batches.workers import call_in_workers
from tint_py.api.files import FileError, has_host_suffix, is_project, read_shader
from tint_py.api.loading import Includes, load
from tint_py.api.shortcuts import validate
from tint_py.core.c_names import c_identifier
from tint_py.core.diagnostics.diagnostic import CompileError

T = TypeVar("T")
Path = str | os.PathLike[str]

# Below this many shaders for each, another process costs more to start than it saves.
_FEWEST_FOR_A_PROCESS = 4
_MOST_ON_WINDOWS = 61  # It can wait on no more pipes than this at once.


def batch(
    function: Callable[..., T],
    paths: Path | Iterable[Path],
    *,
    includes: Includes = (),
    jobs: int | None = None,
    exclude: str | Iterable[str] = (),
    **keywords: Any,
) -> dict[str, T | CompileError]:
    """Call `compile`, `validate` or `reflect` on many shader files, in parallel.

    Args:
        function: One of those, or a `functools.partial` of one. Any function of
            `(source, filename=)` will do, but one that cannot be pickled, such as a lambda, runs
            in this process. So does `load`, since a `Program` cannot leave its process.
        paths: Files, and folders that stand for the shaders under them. A `tint-py.toml` stands
            for all that it lists, with its settings, over which the keywords here win.
        includes: More WGSL for each shader, by file name. Folders do not stand for these files.
        jobs: The most processes to use. By default, one for each core.
        exclude: Globs of the files and folders to leave out, such as "*.test.wgsl".
        keywords: Passed on to the function.

    Returns:
        Each file's result, or its error if it is bad or cannot be read, in the order of `paths`.
        A variant's key is such as "fxaa.wesl#FOG.LOW". The strings of a file such as `app.ts` are
        only checked, so its result is that of `validate`.

    Raises:
        CompileError: A folder cannot be read or has no shaders, or a project file is wrong.
        RuntimeError: A worker process died.
    """
    if jobs is not None and jobs < 1:
        raise ValueError(f"jobs must be positive, not {jobs}")
    shared = dict(includes)
    if shared:
        keywords["includes"] = shared
    function = partial(function, **keywords)  # It merges those of a partial that was given.
    inputs = [paths] if isinstance(paths, str | os.PathLike) else paths
    names = [os.fspath(path) for path in inputs]
    globs = [exclude] if isinstance(exclude, str) else list(exclude)
    calls: list[_Call] = []
    try:
        for name in names:
            if is_project(name):
                from tint_py.api.batches.listed import listed_shaders

                calls += [_Call(*each) for each in listed_shaders(name, globs, function)]
            else:
                found = find_shaders([name], shared, globs, function.keywords.get("language"))
                calls += [_Call(path, path, {}) for path in found]
    except FileError as error:
        raise CompileError([error.diagnostic]) from None
    distinct: dict[str, _Call] = {}
    for each in calls:
        distinct.setdefault(os.path.abspath(each.key), each)
    calls = list(distinct.values())
    call, count = partial(_result_or_error, function), worker_count(jobs, len(calls))
    if count == 1 or function.func is load:
        return {each.key: call(each) for each in calls}
    results = {each.key: result for each, result in call_in_workers(call, deque(calls), count)}
    return {each.key: results[each.key] for each in calls}


class _Call(NamedTuple):
    key: str
    path: str
    keywords: dict[str, Any]  # From a project file.

    def __str__(self) -> str:
        return self.path


def _result_or_error(function: partial[Any], call: _Call) -> Any:
    keywords = function.keywords | call.keywords
    try:
        if has_host_suffix(call.path):
            loading = {key: keywords[key] for key in keywords.keys() & (load.__kwdefaults__ or {})}
            return validate(pathlib.Path(call.path), **loading)
        source = read_shader(call.path, keywords.get("language"))
        return function(source, filename=call.path, **call.keywords)
    except FileError as error:
        return CompileError([error.diagnostic])
    except CompileError as error:
        return CompileError(error.diagnostics)  # Its traceback would keep the program alive.


def worker_count(jobs: int | None, shaders: int) -> int:
    """As many as are allowed and worth starting."""
    count = max(min(jobs or os.cpu_count() or 1, shaders // _FEWEST_FOR_A_PROCESS), 1)
    return min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count


def c_names(stems: dict[str, str], out_dir: str) -> dict[str, str]:
    """Each file's name, or its path where C could not tell that from another's."""
    short = {path: os.path.basename(stem) for path, stem in stems.items()}
    counts = Counter(c_identifier(name).upper() for name in short.values())  # As macros are.
    taken = {name for name, count in counts.items() if count == 1}
    for path, name in short.items():
        if counts[c_identifier(name).upper()] > 1:
            name = os.path.relpath(stems[path], out_dir or os.curdir)
            while c_identifier(name).upper() in taken:
                name += "_2"
            taken.add(c_identifier(name).upper())
            short[path] = name
    return short
