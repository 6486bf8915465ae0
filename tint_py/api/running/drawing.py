"""`Program.draw`: checks its arguments, and drives the simulator."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from tint_py.api.running.frames import Frame, frame_of
from tint_py.api.running.instruments import Instruments, Wishes
from tint_py.api.running.pictures import with_pictures_read
from tint_py.api.running.render_state import Keywords, pair, render_state
from tint_py.api.running.runner import Runner, entry_point_for, whole
from tint_py.core.diagnostics.problems import NOWHERE, Span, error
from tint_py.core.language.stages import FRAGMENT, VERTEX
from tint_py.ir import nodes as ir
from tint_py.simulator.checks.work_limit import Halt
from tint_py.simulator.drawing.attachments import Attachments
from tint_py.simulator.drawing.canvas import Canvas
from tint_py.simulator.drawing.draw import Drawing, entry_point_of
from tint_py.simulator.drawing.geometry import Geometry, check_stages
from tint_py.simulator.drawing.pixel_trace import PixelTrace
from tint_py.simulator.executing.refusals import refuse_unless_simulated


class Scene(NamedTuple):
    """The arguments of a draw, checked."""

    shader: ir.Shader
    given: dict[ir.Variable, Any]
    canvas: Canvas
    geometry: Geometry | None
    attachments: Attachments  # As they are before the draw.


def scene_of(runner: Runner, bindings: Mapping[Any, Any] | None, keywords: Keywords) -> Scene:
    vertices, indices, count, instances = (
        keywords[each] for each in ("vertices", "indices", "count", "instances")
    )
    for keyword, number in (("count", count), ("instances", instances)):
        if number is not None and whole(keyword, number) < 0:
            raise ValueError(f"{keyword} must not be negative, but is {number}")
    count, instances = None if count is None else int(count), whole("instances", instances)

    def prepare() -> Scene:
        stages = (VERTEX, FRAGMENT)
        entries = [entry_point_for(runner.program, stage, keywords[stage.name]) for stage in stages]
        if not any(entries):
            raise error(
                Span(NOWHERE, NOWHERE), "there is no vertex or fragment entry point to draw"
            )
        shader = runner.lowered([entry for entry in entries if entry])
        vertex, fragment = entry_point_of(shader, VERTEX), entry_point_of(shader, FRAGMENT)
        if fragment is not None:
            check_stages(vertex, fragment)
        canvas, attachments = render_state(keywords, fragment)
        geometry = None
        if vertex is not None:
            geometry = Geometry(
                vertex,
                {} if vertices is None else vertices,
                indices,
                count,
                instances,
                canvas.topology,
            )
        elif instances != 1 or any(each is not None for each in (vertices, indices, count)):
            raise ValueError("vertices, indices, count and instances need a vertex entry point")
        elif canvas.topology != "triangle-list":
            raise ValueError("topology needs a vertex entry point")
        given = with_pictures_read(runner.resources(shader, bindings))
        return Scene(shader, given, canvas, geometry, attachments)

    return runner.diagnosed(prepare)


def draw(
    runner: Runner,
    scene: Scene,
    wishes: Wishes,
    progress: Callable[[int, int], None] | None,
) -> Frame:
    shader, given, canvas, geometry, attachments = scene
    runner.diagnosed(lambda: refuse_unless_simulated(shader))
    drawing = runner.diagnosed(
        lambda: Drawing(shader, runner.sources, given, runner.checks, canvas, geometry, attachments)
    )
    runner.check_limits(drawing, shader.entry_points())
    if wishes.trace is not None:
        (x, y), (width, height) = pair("trace", wishes.trace), canvas.size
        if not (0 <= x < width and 0 <= y < height):
            raise ValueError(f"trace {x, y} is outside the frame of {canvas.size}")
        last = drawing.fragment or drawing.vertex
        assert last is not None
        drawing.traced = PixelTrace(drawing, last, geometry, drawing.merger, y * width + x)
    instruments = Instruments(runner.program, shader, drawing, wishes, canvas.size)
    with np.errstate(all="ignore"), suppress(Halt):
        drawing.draw(progress)
    return frame_of(attachments, **vars(runner.conclude(drawing, instruments)))
