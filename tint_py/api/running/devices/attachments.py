"""Moves samples between arrays and a device's attachments.

WebGPU copies nothing to or from a multisampled texture, nor most depths. So these are drawn: into
the attachment by a shader that runs for each sample, and out of it one sample at a time.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from tint_py.api.running.devices.session import Session
from tint_py.simulator.drawing.attachments import exact_format
from tint_py.simulator.values import Numbers

COLOR, DEPTH, STENCIL = "all", "depth-only", "stencil-only"  # WebGPU's aspects.

_SHADER = """
@group(0) @binding(0) var source: {type};
struct Corner {{ @builtin(position) at: vec4f, @location(0) @interpolate(flat) instance: u32 }}
@vertex fn cover(@builtin(vertex_index) i: u32, @builtin(instance_index) n: u32) -> Corner {{
    return Corner(vec4(f32(i / 2) * 4 - 1, 1 - f32(i % 2) * 4, 0, 1), n);
}}
@fragment fn copy(corner: Corner, @builtin(sample_index) index: u32) {result} {{
    let at = vec2u(corner.at.xy);
    {body}
}}"""


def _scalar(dtype: np.dtype[Any]) -> str:
    return dtype.kind + "32"


def depth_attachment(view: Any, depth: float | None, stencil: int | None) -> dict[str, Any]:
    """Each aspect that the view has is cleared to a value, or else kept."""
    attachment = {"view": view}
    for aspect, clear in (("depth", depth), ("stencil", stencil)):
        if aspect in view.texture.format:
            attachment[f"{aspect}_load_op"] = "load" if clear is None else "clear"
            attachment[f"{aspect}_clear_value"] = clear or 0
            attachment[f"{aspect}_store_op"] = "store"
    return attachment


def fill(session: Session, view: Any, aspect: str, samples: Numbers) -> None:
    """`samples` has the axes sample, row and column, and for a colour, four channels."""
    device, scalar = session.device, _scalar(samples.dtype)
    texels = np.ascontiguousarray(samples, samples.dtype.kind + "4")
    size = texels.shape[2::-1]
    source = device.create_texture(
        size=size,
        format=exact_format(texels.dtype, 4 if aspect == COLOR else 1),
        usage="TEXTURE_BINDING|COPY_DST",
    )
    layout = {"bytes_per_row": texels[0, 0].nbytes, "rows_per_image": size[1]}
    device.queue.write_texture({"texture": source}, texels, layout, size)
    texel, references = "textureLoad(source, at, index, 0)", [0]
    state: dict[str, Any] = {"depth_write_enabled": aspect == DEPTH, "depth_compare": "always"}
    if aspect == COLOR:
        result, body = f"-> @location(0) vec4<{scalar}>", f"return {texel};"
    elif aspect == DEPTH:
        result, body = "-> @builtin(frag_depth) f32", f"return {texel}.r;"
    else:  # A shader cannot give a stencil, so each value has a draw of its own.
        result, body = "", f"if {texel}.r != corner.instance {{ discard; }}"
        references = np.unique(samples).tolist()
        state |= {face: {"pass_op": "replace"} for face in ("stencil_front", "stencil_back")}
    code = _SHADER.format(type=f"texture_2d_array<{scalar}>", result=result, body=body)
    layers = source.create_view(dimension="2d-array")
    _cover(session, code, layers, view, None if aspect == COLOR else state, references)


def read(session: Session, texture: Any, aspect: str, samples: Numbers) -> None:
    """The inverse of `fill`, into `samples`."""
    device, scalar = session.device, _scalar(samples.dtype)
    kind = "multisampled_2d" if len(samples) > 1 else "2d"
    code = _SHADER.format(
        type=f"texture_depth_{kind}" if aspect == DEPTH else f"texture_{kind}<{scalar}>",
        result=f"-> @location(0) vec4<{scalar}>",
        body=f"return vec4<{scalar}>(textureLoad(source, at, i32(corner.instance)));",
    )
    dtype, channels = np.dtype(samples.dtype.kind + "4"), 4 if aspect == COLOR else 1
    target = device.create_texture(
        size=texture.size, format=exact_format(dtype, channels), usage="RENDER_ATTACHMENT|COPY_SRC"
    )
    format = "stencil8" if aspect == STENCIL else texture.format.removesuffix("-stencil8")
    source = texture.create_view(aspect=aspect, format=format)
    for index, sample in enumerate(samples):
        _cover(session, code, source, target.create_view(), None, [index])
        sample[...] = read_texture(device, target, dtype, channels).reshape(sample.shape)


def read_texture(device: Any, texture: Any, dtype: Any, channels: int) -> Numbers:
    width, height, layers = texture.size
    layout = {
        "bytes_per_row": width * channels * np.dtype(dtype).itemsize,
        "rows_per_image": height,
    }
    data = device.queue.read_texture({"texture": texture}, layout, texture.size)
    return np.frombuffer(data, dtype).reshape(layers, height, width, channels)


def _cover(
    session: Session,
    code: str,
    source: Any,
    target: Any,
    depth_stencil: dict[str, Any] | None,
    instances: list[int],
) -> None:
    """Draw over all of a view, once for each instance, which is also the stencil's reference."""
    device, format = session.device, {"format": target.texture.format}
    stage = session.stage(code, "copy")
    pipeline = device.create_render_pipeline(
        layout="auto",
        vertex={**stage, "entry_point": "cover"},
        fragment={**stage, "targets": [] if depth_stencil else [format]},
        depth_stencil=depth_stencil and depth_stencil | format,
        multisample={"count": target.texture.sample_count},
    )
    commands = device.create_command_encoder()
    color = {"view": target, "load_op": "clear", "store_op": "store"}
    encoder = commands.begin_render_pass(
        color_attachments=[] if depth_stencil else [color],
        depth_stencil_attachment=depth_stencil and depth_attachment(target, None, None),
    )
    layout, entries = pipeline.get_bind_group_layout(0), [{"binding": 0, "resource": source}]
    encoder.set_pipeline(pipeline)
    encoder.set_bind_group(0, device.create_bind_group(layout=layout, entries=entries))
    for instance in instances:
        encoder.set_stencil_reference(instance)
        encoder.draw(3, 1, 0, instance)
    encoder.end()
    device.queue.submit([commands.finish()])
