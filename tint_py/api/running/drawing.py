"""`Program.draw`: checks its arguments, and drives the simulator."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tint_py.api.running.pictures import encoded, with_pictures_read
from tint_py.api.running.runner import Runner, entry_point_for, whole
from tint_py.core.diagnostics.diagnostic import Diagnostic
from tint_py.core.diagnostics.problems import NOWHERE, Span, error
from tint_py.core.language.stages import FRAGMENT, VERTEX
from tint_py.core.options import is_on
from tint_py.ir import nodes as ir
from tint_py.simulator.checks.work_limit import Halt
from tint_py.simulator.drawing.draw import Drawing, entry_point_of
from tint_py.simulator.drawing.geometry import MOST_PIXELS_A_SIDE, Canvas, Geometry, check_stages
from tint_py.simulator.executing.refusals import refuse_unless_simulated
from tint_py.simulator.executing.trace import Trace
from tint_py.simulator.values import Numbers


@dataclass(frozen=True, repr=False, eq=False)
class Frame:
    """What was drawn. Rows go from the top down.

    Attributes:
        colors: For each `@location` that the fragment stage writes, an array of shape
            (height, width, 4). It is of float32, unless the output is an integer.
        depth: A float32 array of shape (height, width), or None without `depth=True`.
    """

    warnings: list[Diagnostic]
    trace: Trace
    colors: dict[int, Numbers]
    depth: Numbers | None

    @property
    def color(self) -> Numbers:
        """The target with the least location."""
        if not self.colors:
            raise ValueError("the frame has no colour, since no fragment stage wrote any")
        return self.colors[min(self.colors)]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write `color` with 8 bits a channel, in the format that the suffix names."""
        Path(path).write_bytes(encoded(self.color, Path(path).suffix))

    def _repr_png_(self) -> bytes | None:
        """How a notebook shows it."""
        with suppress(ImportError, ValueError):
            return encoded(self.color, ".png")
        return None

    def __repr__(self) -> str:
        return f"<tint_py frame with targets {list(self.colors)}>"


class Scene(NamedTuple):
    """The arguments of a draw, checked."""

    shader: ir.Shader
    given: dict[ir.Variable, Any]
    canvas: Canvas
    geometry: Geometry | None


def canvas_of(size: Iterable[int], cull: str | None, depth: bool) -> Canvas:
    width, height = _pair("size", size)
    if not 1 <= min(width, height) <= max(width, height) <= MOST_PIXELS_A_SIDE:
        limit = f"from 1 to {MOST_PIXELS_A_SIDE:,} pixels a side"
        raise ValueError(f"size must be {limit}, not {width:,} by {height:,}")
    if cull not in (None, "none", "front", "back"):
        raise ValueError(f"cull must be None, 'front' or 'back', not {cull!r}")
    return Canvas((width, height), None if cull == "none" else cull, is_on("depth", depth))


def scene_of(
    runner: Runner,
    bindings: Mapping[Any, Any] | None,
    canvas: Canvas,
    names: tuple[str | None, str | None],
    vertices: Any,
    indices: Any,
    count: int | None,
    instances: int,
) -> Scene:
    """`names` has those of the vertex and fragment entry points."""
    for keyword, number in (("count", count), ("instances", instances)):
        if number is not None and whole(keyword, number) < 0:
            raise ValueError(f"{keyword} must not be negative, but is {number}")
    count, instances = None if count is None else int(count), whole("instances", instances)

    def prepare() -> Scene:
        stages = zip((VERTEX, FRAGMENT), names, strict=True)
        entries = [entry_point_for(runner.program, stage, name) for stage, name in stages]
        if not any(entries):
            raise error(
                Span(NOWHERE, NOWHERE), "there is no vertex or fragment entry point to draw"
            )
        shader = runner.lowered([entry for entry in entries if entry])
        vertex, fragment = entry_point_of(shader, VERTEX), entry_point_of(shader, FRAGMENT)
        if fragment is not None:
            check_stages(vertex, fragment)
        geometry = None
        if vertex is not None:
            geometry = Geometry(
                vertex, {} if vertices is None else vertices, indices, count, instances
            )
        elif instances != 1 or any(each is not None for each in (vertices, indices, count)):
            raise ValueError("vertices, indices, count and instances need a vertex entry point")
        given = with_pictures_read(runner.resources(shader, bindings))
        return Scene(shader, given, canvas, geometry)

    return runner.diagnosed(prepare)


def draw(
    runner: Runner,
    scene: Scene,
    trace: Iterable[int] | None,
    progress: Callable[[int, int], None] | None,
) -> Frame:
    shader, given, canvas, geometry = scene
    runner.diagnosed(lambda: refuse_unless_simulated(shader))
    drawing = runner.diagnosed(
        lambda: Drawing(shader, runner.sources, given, runner.checks, canvas, geometry)
    )
    runner.check_limits(drawing, shader.entry_points())
    if trace is not None:
        drawing.traced = x, y = _pair("trace", trace)
        if not (0 <= x < canvas.size[0] and 0 <= y < canvas.size[1]):
            raise ValueError(f"trace {drawing.traced} is outside the frame of {canvas.size}")
    with np.errstate(all="ignore"), suppress(Halt):
        drawing.draw(progress)
    run = runner.conclude(drawing)
    return Frame(run.warnings, run.trace, drawing.colors, drawing.depth)


def _pair(keyword: str, given: Iterable[int]) -> tuple[int, int]:
    numbers = [whole(keyword, number) for number in given] if isinstance(given, Iterable) else []
    if len(numbers) != 2:
        raise ValueError(f"{keyword} must be two numbers, across and down, not {given!r}")
    return numbers[0], numbers[1]
