"""Draws the scene of draw_torus.py with OpenGL: one pass makes a shadow map for the next.

pip install moderngl pillow
python examples/draw_opengl.py torus.png ["300 es"]
"""

import sys
from typing import Any, NamedTuple

import moderngl
import numpy as np
from draw_torus import SHADER, Array, scene
from PIL import Image

import tint_py

VERSION = sys.argv[2] if len(sys.argv) > 2 else "330"
# On Linux, EGL needs no window system.
EGL: Any = {"backend": "egl", "libgl": "libGL.so.1", "libegl": "libEGL.so.1"}
gl = moderngl.create_context(standalone=True, **(EGL if sys.platform == "linux" else {}))


class Frame(NamedTuple):
    color: moderngl.Texture
    depth: moderngl.Texture


def uniform_buffer(data: Array, value: Any) -> moderngl.Buffer:
    for name, part in value.items() if isinstance(value, dict) else [(..., value)]:
        field = data[name]
        (field["xyz"] if field.dtype.names else field)[...] = part  # Columns of three are padded.
    return gl.buffer(data.tobytes() + bytes(-data.nbytes % 16))


def bind_texture(unit: int, image: Any, sampler: dict[str, str]) -> None:
    if "compare" in sampler:  # A depth texture, as the pass before left it.
        image.compare_func, image.repeat_x, image.repeat_y = "<=", False, False
    else:
        image = gl.texture(image[0].shape[1::-1], 4, image[0].tobytes())
        image.build_mipmaps()
    image.use(unit)


def draw(
    shader: tint_py.Program,
    bindings: dict[str, Any],
    size: tuple[int, int],
    vertices: dict[str, Array],
    indices: Array,
    cull: str,
    depth: bool,
) -> Frame:
    """Takes the arguments of the simulator's `Program.draw`."""
    stages = [shader.glsl(name, version=VERSION) for name in shader.entry_points]
    if len(stages) == 1:  # OpenGL ES needs a fragment stage, even for depth alone.
        stages.append(tint_py.load("@fragment fn main() {}").glsl(version=VERSION))
    program = gl.program(vertex_shader=stages[0].text, fragment_shader=stages[1].text)

    # These versions have no `binding`, so each resource is found by its name.
    reflection = shader.reflect()
    at = {(each.group, each.binding): each for each in reflection.bindings.values()}
    for stage in stages:
        for place, slot in stage.slots.items():
            block = program.get(slot.name, None)
            if isinstance(block, moderngl.UniformBlock):
                block.binding = slot.index
                buffer = uniform_buffer(at[place].type.zeros(), bindings[at[place].name])
                buffer.bind_to_uniform_block(slot.index)
        for (texture, sampler), slot in stage.units.items():
            assert sampler is not None
            program[slot.name] = slot.index
            bind_texture(slot.index, bindings[at[texture].name], bindings[at[sampler].name])

    mesh = gl.vertex_array(program, [], gl.buffer(indices.astype("u4").tobytes()))
    for each in reflection.entry_points[shader.entry_points[0]].inputs:
        assert each.location is not None
        rows = vertices[each.name].astype("f4")
        mesh.bind(each.location, "f", gl.buffer(rows.tobytes()), f"{rows.shape[1]}f")

    frame = Frame(gl.texture(size, 4), gl.depth_texture(size))
    target = gl.framebuffer(frame.color, frame.depth)
    target.use()
    target.clear()
    gl.enable_only(gl.CULL_FACE | gl.DEPTH_TEST * depth)
    gl.cull_face, gl.front_face = cull, "cw"  # The vertex stage flips y, and so the winding.
    mesh.render(vertices=len(indices))
    return frame


if __name__ == "__main__":
    color = draw(tint_py.load(SHADER), **scene((640, 360), draw=draw)).color
    # The top row is first in memory, which is also what a picture file wants.
    pixels = np.frombuffer(color.read(), np.uint8).reshape(360, 640, 4)
    Image.fromarray(pixels).save(sys.argv[1])
