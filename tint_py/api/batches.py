"""Many shaders in one call: finding them, and sharing them among processes."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import TypeVar

from tint_py.api.files import FileError, has_shader_suffix, read_text
from tint_py.api.loading import Includes
from tint_py.core.diagnostics import CompileError

T = TypeVar("T")
Path = str | os.PathLike[str]

# Below this many shaders for each, another process costs more to start than it saves.
_FEWEST_FOR_A_PROCESS = 4
_LARGEST_CHUNK = 16


def batch(
    function: Callable[..., T],
    paths: Path | Iterable[Path],
    *,
    includes: Includes = (),
    jobs: int | None = None,
) -> dict[str, T | CompileError]:
    """Call `compile`, `validate` or `reflect` on many shader files, in parallel.

    Args:
        function: One of those, or a `functools.partial` of one that gives it more arguments.
        paths: Files, and folders that stand for the `.wgsl` files under them.
        includes: More WGSL for each shader, by file name. Folders do not stand for these files.
        jobs: The most processes to use. By default, one for each core.

    Returns:
        Each file's result, or its error if it is bad or cannot be read, in the order of `paths`.

    Raises:
        CompileError: A folder cannot be read, or has no shaders.
    """
    if jobs is not None and jobs < 1:
        raise ValueError(f"jobs must be positive, not {jobs}")
    shared = dict(includes)
    if shared:
        function = partial(function, includes=shared)
    inputs = [paths] if isinstance(paths, str | os.PathLike) else paths
    try:
        shaders = find_shaders([os.fspath(path) for path in inputs], shared)
    except FileError as error:
        raise CompileError([error.diagnostic]) from None
    outcomes = map_in_processes(partial(_result_or_error, function), jobs, shaders)
    return dict(zip(shaders, outcomes, strict=True))


def _result_or_error(function: Callable[..., T], path: str) -> T | CompileError:
    try:
        return function(read_text(path), filename=path)
    except FileError as error:
        return CompileError([error.diagnostic])
    except CompileError as error:
        return CompileError(error.diagnostics)  # Its traceback would keep the program alive.


def find_shaders(inputs: Iterable[str], includes: Iterable[str]) -> list[str]:
    """Each shader that these files and folders stand for, once, in a stable order."""
    included = {os.path.realpath(path) for path in includes}
    shaders: dict[str, str] = {}
    for given in inputs:
        found = [given]
        if os.path.isdir(given):
            found = [
                path
                for path in _shaders_in(given)
                if not included or os.path.realpath(path) not in included
            ]
            if not found:
                raise FileError(given, "there are no .wgsl files in this folder")
        for path in found:
            shaders.setdefault(os.path.abspath(path), path)
    return list(shaders.values())


def _shaders_in(folder: str) -> list[str]:
    def refuse(error: OSError) -> None:
        raise FileError(error.filename, f"cannot read it: {error.strerror}")

    shaders = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        shaders += [
            os.path.join(parent, name)
            for name in names
            if has_shader_suffix(name) and not name.startswith(".")
        ]
    return sorted(shaders)


def map_in_processes(
    function: Callable[..., T], processes: int | None, *columns: Collection[str]
) -> Iterator[T]:
    """Like `map`, but on as many processes as are allowed and worth starting."""
    count = len(columns[0])
    processes = min(processes or os.cpu_count() or 1, count // _FEWEST_FOR_A_PROCESS)
    if processes <= 1:
        yield from map(function, *columns)
        return
    import signal
    from concurrent.futures import ProcessPoolExecutor

    # On Ctrl-C, workers finish the files that they have started, and the rest are dropped.
    pool = ProcessPoolExecutor(
        processes, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        chunk = min(_LARGEST_CHUNK, count // processes // _FEWEST_FOR_A_PROCESS)
        yield from pool.map(function, *columns, chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)
