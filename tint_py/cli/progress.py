"""A progress bar, for a person at a terminal."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tint_py.cli.command_line import Arguments
from tint_py.cli.streams import is_terminal, wants_color

_SECONDS_BETWEEN_DRAWINGS = 0.1


@contextmanager
def progress_bar(arguments: Arguments, label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done, and of how much."""
    if not is_terminal(sys.stderr) or arguments.diagnostics_format == "json":
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True, no_color=not wants_color(arguments.color, sys.stderr))
    # No refresh thread: a batch forks its workers after the bar has started.
    with Progress(console=console, transient=True, auto_refresh=False) as progress:
        console.show_cursor()  # Or SIGTERM would leave it hidden.
        task, drawn = progress.add_task(label), time.monotonic()

        def show(done: int, total: int) -> None:
            nonlocal drawn
            if time.monotonic() - drawn > _SECONDS_BETWEEN_DRAWINGS:
                progress.update(task, completed=done, total=total, refresh=True)
                drawn = time.monotonic()

        yield show
