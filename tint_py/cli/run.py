"""`--run`: reads the bindings, runs the shader, and summarises or saves what it can write."""

from __future__ import annotations

import io
import json
import re
import sys
import zipfile
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from tint_py import Program, RunError
from tint_py.api.files import FileError, display_name
from tint_py.cli.streams import is_terminal, printable_lines, wants_color

if TYPE_CHECKING:
    from tint_py.api import Binding
    from tint_py.cli.job import Outcome

_SHOWN = 8  # How many of an array's first numbers a summary has.


def run_program(program: Program, arguments: Namespace, outcome: Outcome) -> bytes | None:
    """The writable bindings as an .npz file, if there is an output to write it to."""
    pipeline = {"entry_point": arguments.entry_point, "overrides": dict(arguments.overrides)}
    declared = list(program.reflect(**pipeline).bindings.values())
    given: dict[Any, Any] = {}
    results: dict[str, NDArray[Any]] = {}
    try:
        for key, text in arguments.bind:
            binding = next((b for b in declared if key in (b.name, (b.group, b.binding))), None)
            if key in given:
                raise ValueError(f"--bind gives {key!r} twice")
            given[key] = _value(text, binding, outcome)
            if binding and binding.access != "read" and isinstance(given[key], np.ndarray):
                results[binding.name] = given[key]
        with _progress_bar(arguments) as progress:
            run = program.run(
                given,
                workgroups=arguments.run,
                subgroup_size=arguments.subgroup_size,
                checks=not arguments.no_checks,
                trace=arguments.trace,
                max_iterations=arguments.max_iterations,
                progress=progress,
                **pipeline,
            )
        findings, trace = run.warnings, str(run.trace)
    except RunError as error:
        findings, trace = error.diagnostics, str(error.trace)
    except (ValueError, TypeError, MemoryError) as error:
        raise FileError(display_name(arguments.inputs[0]), str(error) or "out of memory") from None
    outcome.diagnostics += findings
    parts = [] if arguments.trace is None else [trace]
    if results and not arguments.output_name:
        parts.append("\n".join(line for item in results.items() for line in _summary(*item)))
    outcome.report += printable_lines("\n".join(part + "\n" for part in parts))
    return _archive(results) if arguments.output_name else None


def _value(text: str, binding: Binding | None, outcome: Outcome) -> Any:
    """What follows `--bind NAME=`: `zeros`, `zeros:LENGTH`, JSON, or the path of an .npy file."""
    if zeros := re.fullmatch(r"zeros(?::([0-9]+))?", text):
        return binding and binding.type.zeros(int(zeros[1]) if zeros[1] else None)
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    outcome.files_read.append(text)
    try:
        with open(text, "rb") as file:
            return np.asarray(np.lib.format.read_array(file, allow_pickle=False), order="C")
    except OSError as error:
        raise FileError(text, f"cannot read it: {error.strerror or error}") from None
    except Exception as error:  # NumPy passes on whatever a damaged header makes Python raise.
        raise FileError(text, f"not an .npy file of plain numbers: {error}") from None


@contextmanager
def _progress_bar(arguments: Namespace) -> Iterator[Callable[[int, int], None] | None]:
    if not is_terminal(sys.stderr) or arguments.diagnostics_format == "json":
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress, TimeElapsedColumn

    console = Console(stderr=True, no_color=not wants_color(arguments.color, sys.stderr))
    columns = [*Progress.get_default_columns(), TimeElapsedColumn()]
    with Progress(*columns, console=console, transient=True) as progress:
        console.show_cursor()  # Or SIGTERM would leave it hidden.
        task = progress.add_task("Running", total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)


def _summary(name: str, array: NDArray[Any]) -> Iterator[str]:
    for field in array.dtype.names or ():
        yield from _summary(f"{name}.{field}", array[field])
    if array.dtype.names:
        return
    line = f"{name}: {array.dtype} {array.shape}"
    if array.dtype.kind in "iuf" and array.size > _SHOWN:
        finite = array[np.isfinite(array)]
        if finite.size:
            with np.errstate(all="ignore"):
                mean = finite.mean(dtype=np.float64)
            line += f", min {finite.min()!s}, mean {mean:.6g}, max {finite.max()!s}"
        if finite.size < array.size:
            line += f", {array.size - finite.size} not finite"
    yield line
    yield "  " + " ".join(map(str, array.flat[:_SHOWN])) + " ..." * (array.size > _SHOWN)


def _archive(arrays: dict[str, NDArray[Any]]) -> bytes:
    """As `numpy.savez`, which would take a binding named `file` for its own parameter."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, array in arrays.items():
            with archive.open(name + ".npy", "w", force_zip64=True) as member:
                np.lib.format.write_array(member, array, allow_pickle=False)
    return content.getvalue()
