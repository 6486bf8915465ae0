"""`Program.draw` on a device."""

from __future__ import annotations

from functools import partial
from typing import Any

import numpy as np

from tint_py.api.running.devices.attachments import (
    COLOR,
    DEPTH,
    STENCIL,
    depth_attachment,
    fill,
    read,
)
from tint_py.api.running.devices.resources import DeviceBindings
from tint_py.api.running.devices.session import Session
from tint_py.api.running.drawing import Scene
from tint_py.api.running.frames import Frame, frame_of
from tint_py.api.running.runner import Runner
from tint_py.core.language.builtin_values import FRAG_DEPTH
from tint_py.core.language.stages import FRAGMENT
from tint_py.core.typesystem.kinds import F16_KIND
from tint_py.ir import nodes as ir
from tint_py.simulator.drawing.attachments import color_format
from tint_py.simulator.drawing.canvas import Canvas, ColorTarget
from tint_py.simulator.drawing.draw import entry_point_of
from tint_py.simulator.drawing.geometry import Geometry, uv_input
from tint_py.simulator.executing import stage_io
from tint_py.simulator.executing.stage_io import Port
from tint_py.simulator.values import Numbers

_VERTEX_SCALARS = {"f": "float32", "u": "uint32", "i": "sint32"}
_SPARE = {"format": "r8unorm", "write_mask": 0}


def render(runner: Runner, device: Any, scene: Scene) -> Frame:
    session, canvas, frame = Session(runner, scene.shader, device), scene.canvas, scene.attachments
    if canvas.unclipped_depth:
        raise session.refusal("wgpu's Python package passes over unclipped_depth, and would clip")
    for location in canvas.targets:
        if frame.formats[location].startswith("rgb32"):
            raise session.refusal(
                "no format of a device holds an output of three components, but for 'rg11b10ufloat'"
            )
    # wgpu's Python package takes no gap between targets, so a spare one fills each.
    targets = [
        _target(frame.formats[at], canvas.targets[at]) if at in canvas.targets else _SPARE
        for at in range(max(canvas.targets, default=-1) + 1)
    ]
    depth_stencil = _depth_stencil(canvas, session, is_needed=not targets)

    def attachment(state: dict[str, Any]) -> Any:
        return session.device.create_texture(
            size=(*canvas.size, 1),
            sample_count=canvas.samples,
            format=state["format"],
            usage="RENDER_ATTACHMENT|TEXTURE_BINDING",
        ).create_view()

    with session.refusals():
        bound = DeviceBindings(session, scene.given)
        pipeline = session.pipeline(partial(_pipeline, session, scene, targets, depth_stencil))
        bound.upload()
        views, depth_view = [*map(attachment, targets)], depth_stencil and attachment(depth_stencil)
        drawn = [(views[at], COLOR, frame.color_samples[at]) for at in canvas.targets]
        if frame.depth_samples is not None and canvas.depth_compare:
            drawn.append((depth_view, DEPTH, frame.depth_samples))
        if frame.stencil_samples is not None and canvas.stencil:
            drawn.append((depth_view, STENCIL, frame.stencil_samples))
        clears = {(view, aspect): _start(session, view, aspect, s) for view, aspect, s in drawn}
        attachments = {
            "color_attachments": [_color_attachment(v, clears.get((v, COLOR))) for v in views],
            "depth_stencil_attachment": depth_view
            and depth_attachment(
                depth_view, *(clears.get((depth_view, a)) for a in (DEPTH, STENCIL))
            ),
        }
        _encode(session.device, scene, bound, pipeline, attachments)
        for view, aspect, samples in drawn:
            read(session, view.texture, aspect, samples)
        bound.give_back()
    for location in canvas.targets:  # A device only comes near to the value of an sRGB byte.
        if (format := color_format(frame.formats[location])).is_srgb:
            texels = frame.color_samples[location].reshape(-1, 4)
            texels[...] = format.rounded(texels.T).T
    return frame_of(frame)


def _start(session: Session, view: Any, aspect: str, samples: Numbers) -> Any:
    """The value to clear an attachment to. If it has several, it is filled with them instead."""
    if (samples == samples[0, 0, 0]).all():
        return samples[0, 0, 0].tolist()
    fill(session, view, aspect, samples)
    return None


def _color_attachment(view: Any, clear: list[float] | None) -> dict[str, Any]:
    start = {"load_op": "load"} if clear is None else {"load_op": "clear", "clear_value": clear}
    return {"view": view, "store_op": "store", **start}


def _target(format: str, target: ColorTarget) -> dict[str, Any]:
    blend = target.blend and {key: part._asdict() for key, part in target.blend._asdict().items()}
    return {"format": format, "blend": blend, "write_mask": target.write_mask}


def _depth_stencil(canvas: Canvas, session: Session, is_needed: bool) -> dict[str, Any] | None:
    """A pass needs something to draw into, and a shader that gives a depth needs a depth."""
    fragment, stencil = entry_point_of(session.shader, FRAGMENT), canvas.stencil
    is_needed |= bool(fragment and any(p.builtin is FRAG_DEPTH for p in stage_io.outputs(fragment)))
    if not (is_needed or canvas.depth_compare or stencil):
        return None
    state = {
        "format": canvas.depth_format,
        "depth_write_enabled": canvas.depth_write,
        "depth_compare": canvas.depth_compare or "always",
        **canvas.depth_bias._asdict(),
    }
    if stencil is None:
        return state
    format = canvas.depth_format + "-stencil8"
    return state | {
        "format": format if format in session.device.features else "depth24plus-stencil8",
        "stencil_front": stencil.front._asdict(),
        "stencil_back": stencil.back._asdict(),
        "stencil_read_mask": stencil.read_mask,
        "stencil_write_mask": stencil.write_mask,
    }


def _pipeline(
    session: Session,
    scene: Scene,
    targets: list[dict[str, Any]],
    depth_stencil: dict[str, Any] | None,
    layout: Any,
    stages: dict[str, Any],
) -> Any:
    canvas, geometry = scene.canvas, scene.geometry
    fragment = entry_point_of(scene.shader, FRAGMENT)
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
        primitive={
            "topology": canvas.topology,
            "strip_index_format": "uint32" if geometry and geometry.is_strip else None,
            "front_face": canvas.front_face,
            "cull_mode": canvas.cull,
        },
        depth_stencil=depth_stencil,
        multisample={
            "count": canvas.samples,
            "mask": canvas.sample_mask,
            "alpha_to_coverage_enabled": canvas.alpha_to_coverage,
        },
    )


def _encode(
    device: Any, scene: Scene, bound: DeviceBindings, pipeline: Any, attachments: dict[str, Any]
) -> None:
    canvas, geometry = scene.canvas, scene.geometry
    commands = device.create_command_encoder()
    encoder = commands.begin_render_pass(**attachments)
    encoder.set_viewport(*canvas.viewport)
    encoder.set_scissor_rect(*canvas.scissor)
    encoder.set_blend_constant(canvas.blend_constant)
    encoder.set_stencil_reference(canvas.stencil.reference if canvas.stencil else 0)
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
