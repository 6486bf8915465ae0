"""`--run`: reads the bindings, runs the shader, and summarises or saves what it can write."""

from __future__ import annotations

import io
import json
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from warnings import catch_warnings

import numpy as np
from numpy.typing import NDArray

from tint_py import Program, RunError, RunWarning
from tint_py.api.files import FileError, display_name
from tint_py.cli.command_line import Arguments
from tint_py.cli.outcome import Outcome
from tint_py.cli.progress import progress_bar
from tint_py.cli.streams import printable_lines

if TYPE_CHECKING:
    from tint_py.api import Binding

_SHOWN = 8  # How many of an array's first numbers a summary has.


def run_program(program: Program, arguments: Arguments, outcome: Outcome) -> bytes | None:
    """The writable bindings as an .npz file, if there is an output to write it to."""
    pipeline = {"entry_point": arguments.entry_point, "overrides": dict(arguments.overrides)}
    declared = list(program.reflect(**pipeline).bindings.values())
    given: dict[Any, Any] = {}
    results: dict[str, NDArray[Any]] = {}
    try:
        for key, text in map(_key_and_text, arguments.bind):
            binding = next((b for b in declared if key in (b.name, (b.group, b.binding))), None)
            if key in given:
                raise ValueError(f"--bind gives {key!r} twice")
            given[key] = _value(text, binding, outcome)
            if binding and binding.access != "read" and isinstance(given[key], np.ndarray):
                results[binding.name] = given[key]
        # They are shown with the other diagnostics.
        with (
            catch_warnings(action="ignore", category=RunWarning),
            progress_bar(arguments, "Running") as progress,
        ):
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


def _key_and_text(bind: str) -> tuple[str | tuple[int, int], str]:
    name, _, text = bind.partition("=")
    if not name or not text:
        raise ValueError(f"--bind expected NAME=VALUE but found '{bind}'")
    slot = re.fullmatch("([0-9]+):([0-9]+)", name)
    return (int(slot[1]), int(slot[2])) if slot else name, text


def _value(text: str, binding: Binding | None, outcome: Outcome) -> Any:
    """What follows `--bind NAME=`: `zeros`, `zeros:LENGTH`, JSON, or the path of an .npy file."""
    if zeros := re.fullmatch(r"zeros(?::([0-9]+))?", text):
        return binding.type.zeros(int(zeros[1]) if zeros[1] else None) if binding else 0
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
