"""Run a shader in wgpu with layouts and buffers made from reflection alone: no byte is counted.

pip install wgpu
python examples/reflection.py
"""

from typing import Any

import numpy as np
import wgpu
from numpy.typing import NDArray

import tint_py

SHADER = """
enable f16;

struct Transform { gain: f16, rotation: mat3x3f, shift: vec3f }
struct Scene { tint: vec3h, transform: Transform, offsets: array<vec3f, 2> }
struct Point { position: vec3f, weight: f16, side: u32 }
struct Cloud { count: u32, points: array<Point> }

@group(0) @binding(0) var<uniform> scene: Scene;
@group(1) @binding(0) var<storage> cloud: Cloud;
@group(1) @binding(3) var<storage, read_write> moved: array<vec3f>;

override width = 32u;

@compute @workgroup_size(width)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x < cloud.count {
        let point = cloud.points[id.x];
        let transform = scene.transform;
        let placed = transform.rotation * point.position + transform.shift;
        let scale = scene.tint * transform.gain * point.weight;
        moved[id.x] = (placed + scene.offsets[point.side]) * vec3f(scale);
    }
}
"""
COUNT = 100


def run(shader: tint_py.Reflection, spirv: bytes, data: dict[str, NDArray[Any]]) -> None:
    """Run `main` once for each point. `data` goes by variable name, and is updated in place."""
    entry = shader.entry_points["main"]
    device = wgpu.gpu.request_adapter_sync().request_device_sync(required_features=entry.features)
    assert not shader.check_limits(device.limits)

    layouts = [device.create_bind_group_layout(**group) for group in shader.bind_group_layouts()]
    pipeline = device.create_compute_pipeline(
        layout=device.create_pipeline_layout(bind_group_layouts=layouts),
        compute={"module": device.create_shader_module(code=spirv), "entry_point": entry.name},
    )
    buffers = {
        name: device.create_buffer_with_data(data=array.tobytes(), usage="UNIFORM|STORAGE|COPY_SRC")
        for name, array in data.items()
    }

    encoder = device.create_command_encoder()
    compute = encoder.begin_compute_pass()
    compute.set_pipeline(pipeline)
    for group, layout in enumerate(layouts):
        entries = [
            {"binding": binding.binding, "resource": buffers[name]}
            for name, binding in entry.bindings.items()
            if binding.group == group
        ]
        compute.set_bind_group(group, device.create_bind_group(layout=layout, entries=entries))
    assert entry.workgroup_size is not None
    compute.dispatch_workgroups(-(-COUNT // entry.workgroup_size[0]))
    compute.end()
    device.queue.submit([encoder.finish()])

    for name, binding in entry.bindings.items():
        if binding.access == "read_write":
            data[name][...] = np.frombuffer(
                device.queue.read_buffer(buffers[name]), data[name].dtype
            )


def main() -> None:
    shader = tint_py.reflect(SHADER)
    rotation = np.array([[0, -1, 0], [1, 0, 0], [0, 0, 2]])
    shift, offsets, tint, gain = [1, 2, 3], np.array([[10, 20, 30], [-5, -6, -7]]), [1, 2, 4], 0.5

    scene = shader.bindings["scene"].type.zeros()
    scene["tint"] = tint
    scene["transform"]["gain"] = gain
    scene["transform"]["rotation"]["xyz"] = rotation.T  # WGSL stores columns.
    scene["transform"]["shift"] = shift
    scene["offsets"]["xyz"] = offsets

    random = np.random.default_rng(1)
    positions = random.integers(-50, 50, (COUNT, 3))
    weights, sides = random.integers(1, 9, COUNT) / 4, random.integers(0, 2, COUNT)
    cloud = shader.bindings["cloud"].type.zeros(COUNT)
    cloud["count"] = COUNT
    cloud["points"]["position"] = positions
    cloud["points"]["weight"] = weights
    cloud["points"]["side"] = sides

    moved = shader.bindings["moved"].type.zeros(COUNT)
    run(shader, tint_py.compile(SHADER).spirv, {"scene": scene, "cloud": cloud, "moved": moved})

    expected = (positions @ rotation.T + shift + offsets[sides]) * tint * gain * weights[:, None]
    np.testing.assert_array_equal(moved["xyz"], expected)
    print(f"All {COUNT} points agree with NumPy. The first is at {moved['xyz'][0]}.")


if __name__ == "__main__":
    main()
