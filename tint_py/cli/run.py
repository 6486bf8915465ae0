"""`--run` and `--draw`: read the bindings, run the shader, and summarise or save the results."""

from __future__ import annotations

import io
import json
import os
import re
import shutil
import sys
import zipfile
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from typing import TYPE_CHECKING, Any
from warnings import catch_warnings

import numpy as np
from numpy.typing import NDArray

from tint_py import Program, RunError, RunWarning, coverage
from tint_py.api.files import FileError, display_name
from tint_py.api.running.frames import Frame, arrays_of, frame_from
from tint_py.api.running.instruments import probe_table
from tint_py.api.running.pictures import picture_format, read_picture
from tint_py.cli.command_line import Arguments
from tint_py.cli.outcome import Outcome
from tint_py.cli.progress import progress_bar
from tint_py.cli.run_flags import RENDER_FLAGS
from tint_py.cli.streams import is_terminal, printable_lines, wants_color

if TYPE_CHECKING:
    from tint_py.api import Binding
    from tint_py.api.running.runner import Run
_SHARED_KEYWORDS = ("trace", "profile", "ignore", "max_work", "device")
_DRAW_KEYWORDS = ("vertex", "fragment", "count", "cull", "depth")
_NPY_MAGIC = np.lib.format.MAGIC_PREFIX
_SHOWN = 8  # How many of an array's first numbers a summary has.
_UNWRAPPED = 10_000  # A file or a pipe has no width to fit.


def run_program(
    program: Program, arguments: Arguments, limits: dict[str, int] | None, outcome: Outcome
) -> bytes | None:
    """The file for -o, if that is given: a picture, or the arrays as an .npz."""
    results: dict[str, NDArray[Any]] = {}
    output, picture = arguments.output_name, None
    suffix = os.path.splitext(output or "")[1].lower() or ".png"
    saves_picture = bool(arguments.draw and output and suffix != ".npz")
    try:
        if saves_picture:
            picture_format(suffix)  # A bad suffix need not wait for the frame.
            if len(arguments.probe) > 1:
                raise ValueError("a picture shows one probe: save several in an .npz")
        given = _bindings(program, arguments, outcome, results)
        with (
            catch_warnings(action="ignore", category=RunWarning),  # They are shown as diagnostics.
            progress_bar(arguments, "Drawing" if arguments.draw else "Running") as progress,
            nullcontext() if arguments.coverage is None else coverage() as covered,
        ):
            keywords = {
                "overrides": dict(arguments.overrides),
                "checks": not arguments.no_checks,
                "progress": progress,
                "limits": limits,
                "probe": arguments.probe or None,
                "trace_only": arguments.trace_only or None,
                **{keyword: getattr(arguments, keyword) for keyword in _SHARED_KEYWORDS},
            }
            run: Run | Frame
            if arguments.draw:
                run = program.draw(given, **_scene(arguments, outcome), **keywords)
                results |= arrays_of(run)
                picture = run.picture(suffix, *arguments.probe) if saves_picture else None
            else:
                keywords |= {"entry_point": arguments.entry_point, "workgroups": arguments.run}
                keywords |= {"find": arguments.find}
                run = program.run(given, subgroup_size=arguments.subgroup_size, **keywords)
        shown: Any = run
        outcome.diagnostics += run.warnings
        outcome.lcov = None if covered is None else covered.lcov()
    except RunError as error:
        shown = error
        outcome.diagnostics += error.diagnostics
    except (ValueError, TypeError, MemoryError, ImportError, RuntimeError) as error:
        raise FileError(display_name(arguments.inputs[0]), str(error) or "out of memory") from None
    parts = [] if arguments.trace is None else [str(shown.trace)]
    if not output or outcome.failed:
        parts += [_probe_table(*item) for item in shown.probes.items()]
    if results and not output:
        parts.append("\n".join(line for item in results.items() for line in _summary(*item)))
    parts = [printable_lines(part) for part in parts]
    parts += [_profile_table(shown.profile, arguments)] if arguments.profile else []
    outcome.report += "\n".join(part + "\n" for part in parts)
    for key, values in shown.probes.items():
        results[f"probe.{key}"] = np.ma.getdata(values)
        if np.ma.isMaskedArray(values):
            results[f"probe.{key}.mask"] = np.ma.getmaskarray(values)
    return picture or (_archive(results) if output else None)


def _bindings(
    program: Program, arguments: Arguments, outcome: Outcome, results: dict[str, NDArray[Any]]
) -> dict[Any, Any]:
    """Those that the shader can write also go in `results`."""
    reflection = program.reflect(
        entry_point=arguments.entry_point, overrides=dict(arguments.overrides)
    )
    declared = list(reflection.bindings.values())
    given: dict[Any, Any] = {}
    for key, text in _pairs("--bind", arguments.bind).items():
        binding = next((b for b in declared if key in (b.name, (b.group, b.binding))), None)
        if zeros := re.fullmatch(r"zeros(?::([0-9]+))?", text):
            given[key] = binding.type.zeros(int(zeros[1]) if zeros[1] else None) if binding else 0
        elif binding and binding.view_dimension:
            given[key] = _texture(text, binding, outcome)
        else:
            given[key] = _value(text, outcome)
        if binding and binding.access != "read" and isinstance(given[key], np.ndarray):
            results[binding.name] = given[key]
    return given


def _scene(arguments: Arguments, outcome: Outcome) -> dict[str, Any]:
    pairs = _pairs("--vertices", arguments.vertices).items()
    state = {flag.keyword: getattr(arguments, flag.keyword) for flag in RENDER_FLAGS}
    state["format"] = state.pop("color_format")  # --format is the command's own.
    return {
        **{keyword: value for keyword, value in state.items() if value is not None},
        "onto": arguments.onto and _frame(arguments.onto, outcome),
        "size": arguments.draw,
        "vertices": {key: _value(text, outcome) for key, text in pairs} or None,
        "indices": arguments.indices and _value(arguments.indices, outcome),
        "instances": arguments.instances or 1,
        **{keyword: getattr(arguments, keyword) for keyword in _DRAW_KEYWORDS},
    }


def _pairs(flag: str, words: list[str]) -> dict[Any, str]:
    """A key is a name, a location, or a group and a binding."""
    pairs: dict[Any, str] = {}
    for word in words:
        name, _, text = word.partition("=")
        if not name or not text:
            raise ValueError(f"{flag} expected NAME=VALUE but found '{word}'")
        key: Any = name
        if numbers := re.fullmatch("([0-9]+)(?::([0-9]+))?", name):
            key = (int(numbers[1]), int(numbers[2])) if numbers[2] else int(name)
        if key in pairs:
            raise ValueError(f"{flag} gives {key!r} twice")
        pairs[key] = text
    return pairs


def _texture(text: str, binding: Binding, outcome: Outcome) -> Any:
    """An .npy file, a frame's .npz, a picture, or a JSON list of pictures."""
    if text.lower().endswith(".npz"):
        return _frame(text, outcome)
    if text.startswith("["):
        paths = _value(text, outcome)
        outcome.files_read += [path for path in paths if isinstance(path, str)]
        return paths
    with suppress(OSError), open(text, "rb") as file:
        if file.read(len(_NPY_MAGIC)) != _NPY_MAGIC:
            outcome.files_read.append(text)
            return text if binding.access == "read" else read_picture(text, binding.format)
    return _value(text, outcome)


def _value(text: str, outcome: Outcome) -> Any:
    """JSON, or the path of an .npy file."""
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


def _frame(path: str, outcome: Outcome) -> Frame:
    outcome.files_read.append(path)
    try:
        with open(path, "rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
            return frame_from(arrays)
    except OSError as error:
        raise FileError(path, f"cannot read it: {error.strerror or error}") from None
    except Exception as error:  # As for an .npy file.
        raise FileError(path, f"not the .npz of a frame: {error}") from None


def _probe_table(key: str, values: NDArray[Any]) -> str:
    is_picture = np.ma.isMaskedArray(values)
    return "\n".join(_summary(f"probe {key}", values) if is_picture else probe_table(key, values))


def _profile_table(profile: Any, arguments: Arguments) -> str:
    if not wants_color(arguments.color, sys.stdout):
        return str(profile)
    from rich.console import Console

    text, width = io.StringIO(), shutil.get_terminal_size().columns
    width = width if is_terminal(sys.stdout) else _UNWRAPPED
    console = Console(
        file=text, force_terminal=True, color_system="standard", width=width, no_color=False
    )
    console.print(profile)
    return text.getvalue().rstrip("\n")


def _summary(name: str, array: NDArray[Any]) -> Iterator[str]:
    """Of a picture of a probe, only the pixels that have a value count."""
    for field in array.dtype.names or ():
        yield from _summary(f"{name}.{field}", array[field])
    if array.dtype.names or array.dtype.kind == "U":
        return
    line = f"{name}: {array.dtype} {array.shape}"
    array = np.ma.compressed(array) if np.ma.isMaskedArray(array) else array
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
