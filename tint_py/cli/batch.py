"""Many shaders in one run: finding them, naming their outputs, and sharing them among processes."""

from __future__ import annotations

import os
import signal
from argparse import Namespace
from collections.abc import Iterator

from tint_py.cli.arguments import SUFFIXES
from tint_py.cli.files import FileError
from tint_py.cli.job import Job, Outcome

# Below this many shaders for each, another process costs more to start than it saves.
_FEWEST_FOR_A_PROCESS = 4
_LARGEST_CHUNK = 16


def plan(arguments: Namespace) -> dict[str, str]:
    """Each shader, in a stable order, with the file that its output goes to."""
    included = {os.path.realpath(path) for path in arguments.include}
    shaders: dict[str, str] = {}
    for given in arguments.inputs:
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
    if arguments.format == "none":
        return dict.fromkeys(shaders.values(), "")
    # The tree is mirrored from the deepest folder that holds every input.
    folders = [path if os.path.isdir(path) else os.path.dirname(path) for path in arguments.inputs]
    root = os.path.commonpath([os.path.abspath(folder) for folder in folders])
    owners: dict[str, str] = {}
    for absolute, path in shaders.items():
        stem = os.path.splitext(absolute[len(root) :].lstrip(os.sep))[0]
        output = os.path.join(arguments.out_dir or ".", stem + SUFFIXES[arguments.format])
        if owners.setdefault(output, path) != path:
            raise FileError(output, f"both {owners[output]} and {path} would be written here")
    return {path: output for output, path in owners.items()}


def _shaders_in(folder: str) -> list[str]:
    def refuse(error: OSError) -> None:
        raise FileError(error.filename, f"cannot read it: {error.strerror}")

    shaders = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        shaders += [
            os.path.join(parent, name)
            for name in names
            if name.lower().endswith(".wgsl") and not name.startswith(".")
        ]
    return sorted(shaders)


def run_all(job: Job, outputs: dict[str, str], processes: int | None) -> Iterator[Outcome]:
    """The outcomes, in the order of the inputs."""
    processes = min(processes or os.cpu_count() or 1, len(outputs) // _FEWEST_FOR_A_PROCESS)
    if processes <= 1:
        yield from map(job.run, outputs, outputs.values())
        return
    from concurrent.futures import ProcessPoolExecutor

    # On Ctrl-C, workers finish the files that they have started, and the rest are dropped.
    pool = ProcessPoolExecutor(
        processes, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        chunk = min(_LARGEST_CHUNK, len(outputs) // processes // _FEWEST_FOR_A_PROCESS)
        yield from pool.map(job.run, outputs, outputs.values(), chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def with_progress_bar(outcomes: Iterator[Outcome], total: int, color: bool) -> Iterator[Outcome]:
    from rich.console import Console
    from rich.progress import Progress

    # No refresh thread: the pool may fork after the bar has started.
    console = Console(stderr=True, no_color=not color)
    with Progress(console=console, transient=True, auto_refresh=False) as progress:
        task = progress.add_task("Compiling", total=total)
        for done, outcome in enumerate(outcomes):
            progress.update(task, advance=1, refresh=done % (total // 100 + 1) == 0)
            yield outcome
