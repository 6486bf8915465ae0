"""A batch on the command line: where its outputs go, and its progress bar."""

from __future__ import annotations

import os
from argparse import Namespace
from collections.abc import Iterator

from tint_py.api.batches import find_shaders
from tint_py.api.files import FileError
from tint_py.cli.arguments import SUFFIXES
from tint_py.cli.job import Outcome


def plan(arguments: Namespace) -> dict[str, str]:
    """Each shader, in a stable order, with the file that its output goes to."""
    shaders = find_shaders(arguments.inputs, arguments.include)
    if arguments.format == "none":
        return dict.fromkeys(shaders, "")
    # The tree is mirrored from the deepest folder that holds every input.
    folders = [path if os.path.isdir(path) else os.path.dirname(path) for path in arguments.inputs]
    root = os.path.commonpath([os.path.abspath(folder) for folder in folders])
    owners: dict[str, str] = {}
    for path in shaders:
        stem = os.path.splitext(os.path.abspath(path)[len(root) :].lstrip(os.sep))[0]
        output = os.path.join(arguments.out_dir or ".", stem + SUFFIXES[arguments.format])
        if owners.setdefault(output, path) != path:
            raise FileError(output, f"both {owners[output]} and {path} would be written here")
    return {path: output for output, path in owners.items()}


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
