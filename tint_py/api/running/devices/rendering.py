"""`Program.draw` on a device."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from tint_py.api.running.devices.resources import (
    DEPTH_FORMAT,
    DeviceBindings,
    depth_attachment,
    depth_state,
    format_of,
    read_texture,
)
from tint_py.api.running.devices.session import Session
from tint_py.api.running.drawing import Frame, Scene
from tint_py.api.running.runner import Runner
from tint_py.core.language.stages import FRAGMENT
from tint_py.core.typesystem.kinds import F16_KIND
from tint_py.ir import nodes as ir
from tint_py.simulator.drawing.draw import entry_point_of
from tint_py.simulator.drawing.geometry import Geometry, blank_targets, uv_input
from tint_py.simulator.executing import stage_io
from tint_py.simulator.executing.stage_io import Port
from tint_py.simulator.executing.trace import Trace
from tint_py.simulator.values import Numbers

_VERTEX_SCALARS = {"f": "float32", "u": "uint32", "i": "sint32"}


def render(runner: Runner, device: Any, scene: Scene) -> Frame:
    session = Session(runner, scene.shader, device)
    canvas = scene.canvas
    fragment = entry_point_of(scene.shader, FRAGMENT)
    colors = blank_targets(fragment, canvas.size)
    outputs = [port for port in stage_io.outputs(fragment) if not port.builtin] if fragment else []
    for port in outputs:
        if port.type.width == 3:
            raise session.refusal(f"no format of a device holds an output of '{port.type}'")
    channels = {
        port.io.location: colors[port.io.location][..., : port.type.width] for port in outputs
    }

    formats = {location: format_of(texels) for location, texels in channels.items()}
    has_depth = canvas.has_depth or fragment is None  # A pass needs something to draw into.
    # wgpu's Python package takes no gap between targets, so a spare one fills each.
    count = max(formats, default=-1 if has_depth else 0) + 1
    states = [
        {"format": formats.get(at, "r8unorm"), "write_mask": 0xF * (at in formats)}
        for at in range(count)
    ]

    def attachment(format: object) -> Any:
        size, usage = (*canvas.size, 1), "RENDER_ATTACHMENT|COPY_SRC"
        return device.create_texture(size=size, format=format, usage=usage)

    with session.refusals():
        bound = DeviceBindings(session, scene.given)
        pipeline = session.pipeline(partial(_pipeline, session, scene, states, has_depth))
        bound.upload()
        device = session.device
        targets = [attachment(state["format"]) for state in states]
        depth = attachment(DEPTH_FORMAT) if has_depth else None
        _encode(device, scene.geometry, bound, pipeline, targets, depth)
        for location, texels in channels.items():
            texels[...] = read_texture(device, targets[location], texels.dtype, texels.shape[-1])[0]
        depths = (
            read_texture(device, depth, "f4", 1)[0, ..., 0].copy() if canvas.has_depth else None
        )
        bound.give_back()
    return Frame([], Trace(), colors, depths)


def _pipeline(
    session: Session,
    scene: Scene,
    targets: list[dict[str, Any]],
    has_depth: bool,
    layout: Any,
    stages: dict[str, Any],
) -> Any:
    geometry, fragment = scene.geometry, entry_point_of(scene.shader, FRAGMENT)
    if geometry is None:
        assert fragment is not None
        vertex = session.stage(_cover(fragment), "main")
    else:
        buffers = [_layout(geometry, *item) for item in geometry.attributes.items()]
        vertex = {**stages["vertex"], "buffers": buffers}
    return session.device.create_render_pipeline(
        layout=layout,
        vertex=vertex,
        fragment={**stages["fragment"], "targets": targets} if fragment else None,
        primitive={"cull_mode": scene.canvas.cull or "none"},
        depth_stencil=depth_state("less") if has_depth else None,
    )


def _encode(
    device: Any,
    geometry: Geometry | None,
    bound: DeviceBindings,
    pipeline: Any,
    targets: list[Any],
    depth: Any,
) -> None:
    commands = device.create_command_encoder()
    encoder = commands.begin_render_pass(
        color_attachments=[
            {"view": target.create_view(), "load_op": "clear", "store_op": "store"}
            for target in targets
        ],
        depth_stencil_attachment=depth_attachment(depth.create_view()) if depth else None,
    )
    bound.use(encoder, pipeline)
    if geometry is None:
        encoder.draw(3)
    elif geometry.count and geometry.instances:
        for slot, rows in enumerate(geometry.attributes.values()):
            # The formats of 16 bits have no three components, and those of 32 serve as well.
            data = rows.astype(f"{rows.dtype.kind}4", copy=False)
            encoder.set_vertex_buffer(
                slot, device.create_buffer_with_data(data=data, usage="VERTEX")
            )
        if geometry.indices is None:
            encoder.draw(geometry.count, geometry.instances)
        else:
            indices = np.ascontiguousarray(geometry.indices)
            encoder.set_index_buffer(
                device.create_buffer_with_data(data=indices, usage="INDEX"), "uint32"
            )
            encoder.draw_indexed(geometry.count, geometry.instances)
    encoder.end()
    device.queue.submit([commands.finish()])


def _layout(geometry: Geometry, location: int, rows: Numbers) -> dict[str, Any]:
    format = f"{_VERTEX_SCALARS[rows.dtype.kind]}x{rows.shape[1]}".removesuffix("x1")
    return {
        "array_stride": rows.shape[1] * 4,
        "step_mode": "instance" if location in geometry.of_instances else "vertex",
        "attributes": [{"format": format, "offset": 0, "shader_location": location}],
    }


def _cover(fragment: ir.Function) -> str:
    """A vertex shader for one triangle over the frame, with the outputs that a fragment takes."""
    ports = [port for port in stage_io.inputs(fragment) if port.builtin is None]
    members = "".join(map(_member, ports))
    uv = uv_input(fragment)
    return f"""{"enable f16;" * any(port.type.kind is F16_KIND for port in ports)}
        struct Corner {{ @builtin(position) position: vec4f, {members} }}
        @vertex fn main(@builtin(vertex_index) i: u32) -> Corner {{
            let uv = vec2f(vec2(i / 2, i % 2)) * 2;
            var corner: Corner;
            corner.position = vec4(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1);
            {f"corner.m{uv.io.location} = uv;" if uv else ""}
            return corner;
        }}"""


def _member(port: Port) -> str:
    """wgpu wants both stages to spell their interpolation alike, defaults and all."""
    words = ", ".join(word.name for word in (port.io.interpolation, port.io.sampling) if word)
    interpolation = f"@interpolate({words})" if words else ""
    return f"@location({port.io.location}) {interpolation} m{port.io.location}: {port.type},"
