"""A vertex buffer's layout, its dtype and its encoder agree with each other, and with a device."""

import numpy as np
import pytest
import render_wgpu
import web

import tint_py

SHADER = """enable f16;
    struct Rest { @location(5) id: u32, @location(1) normal: vec3h, @location(2) weight: f16 }
    struct Out { @builtin(position) at: vec4f, @location(0) seen: vec4f }
    @vertex fn place(@builtin(vertex_index) n: u32, rest: Rest, @location(0) at: vec3f) -> Out {
        return Out(vec4(at, 1), vec4(f32(rest.id), f32(rest.normal.z), f32(rest.weight), at.z));
    }
    @fragment fn shade(in: Out) -> @location(0) vec4f { return in.seen; }"""
VERTEX = {"at": [0, 0, 0.5], "normal": [1, 2, -3], "weight": 0.25, "id": 7}


def filled(dtype):
    vertices = np.zeros(1, dtype)
    for name in dtype.names:
        vertices[name] = VERTEX[name]
    return vertices


@pytest.mark.parametrize("groups", [[None], [["id", 0], ["weight", "normal"]]])
def test_a_device_reads_what_the_dtype_holds(groups):
    shader, device = tint_py.reflect(SHADER), render_wgpu.open_plain_device()
    module = device.create_shader_module(code=SHADER)
    layouts = [shader.vertex_buffer_layout(inputs=inputs) for inputs in groups]
    pipeline = device.create_render_pipeline(
        layout="auto",
        vertex={"module": module, "buffers": layouts},
        fragment={"module": module, "targets": [{"format": "rgba32float"}]},
        primitive={"topology": "point-list"},
    )
    usage = "RENDER_ATTACHMENT|COPY_SRC"
    target = device.create_texture(size=(1, 1, 1), format="rgba32float", usage=usage)
    encoder = device.create_command_encoder()
    attachment = {"view": target.create_view(), "load_op": "clear", "store_op": "store"}
    drawing = encoder.begin_render_pass(color_attachments=[attachment])
    drawing.set_pipeline(pipeline)
    for slot, inputs in enumerate(groups):
        data = filled(shader.vertex_dtype("place", inputs)).tobytes()
        drawing.set_vertex_buffer(slot, device.create_buffer_with_data(data=data, usage="VERTEX"))
    drawing.draw(1)
    drawing.end()
    device.queue.submit([encoder.finish()])
    pixel = device.queue.read_texture({"texture": target}, {"bytes_per_row": 16}, (1, 1, 1))
    assert np.frombuffer(pixel, "f4").tolist() == [7, -3, 0.25, 0.5]


def test_typescript_has_the_same_layout_and_bytes(tmp_path):
    uses = f"""import {{ vertexBuffers }} from "./shader.js";
        export const {{ layout, encode, decode }} = vertexBuffers.place;
        export const bytes = encode([{VERTEX}]);
        export const ids: number[] = decode(bytes).map((vertex) => vertex.id);"""
    web.tsc(tmp_path, {"shader": tint_py.load(SHADER).typescript(), "uses": uses})
    script = """const { layout, bytes, decode } = await import("./uses.js");
        output = [layout, [...new Uint8Array(bytes)], decode(bytes)];"""
    layout, data, decoded = web.node(tmp_path, script)
    assert (bytes(data), decoded) == (
        filled(tint_py.reflect(SHADER).vertex_dtype()).tobytes(),
        [VERTEX],
    )
    assert (layout["arrayStride"], [tuple(each.values()) for each in layout["attributes"]]) == (
        28,
        [("float32x3", 0, 0), ("float16x4", 12, 1), ("float16", 20, 2), ("uint32", 24, 5)],
    )


def test_a_wrong_name_is_refused():
    shader = tint_py.reflect(SHADER)
    with pytest.raises(ValueError, match="did you mean 'normal'"):
        shader.vertex_dtype(inputs=["normals"])
    with pytest.raises(ValueError, match="choose 'place'"):
        shader.vertex_buffer_layout("shade")
