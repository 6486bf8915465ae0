"""Runs a scene's GLSL on Mesa's OpenGL, as a host that follows docs/targets.md would.

Import this only in a process of its own: the system's libraries, which it loads, can be too old for
the lavapipe of conda-forge.
"""

import contextlib
import os

import moderngl
import numpy as np
import render_scene as scene

os.environ["PYOPENGL_PLATFORM"] = "egl"
from OpenGL import GL

# OpenGL 4.5, which also takes the shaders of ES.
CONTEXT = moderngl.create_context(
    standalone=True, backend="egl", require=450, libgl="libGL.so.1", libegl="libEGL.so.1"
)
PACKED_FORMATS = {
    "rgb10a2unorm": ("rgb10_a2", "rgba", "unsigned_int_2_10_10_10_rev"),
    "rgb10a2uint": ("rgb10_a2ui", "rgba_integer", "unsigned_int_2_10_10_10_rev"),
    "rg11b10ufloat": ("r11f_g11f_b10f", "rgb", "unsigned_int_10f_11f_11f_rev"),
}
SUFFIXES = {"unorm": "", "snorm": "_snorm", "float": "f", "uint": "ui", "sint": "i"}
TYPES = {"i1": "byte", "i2": "short", "i4": "int", "f2": "half_float", "f4": "float"}
TYPES |= {f"u{size}": "unsigned_" + TYPES[f"i{size}"] for size in (1, 2, 4)}
TOPOLOGIES = {"triangle-list": "triangles", "point-list": "points"}


def constant(name):
    return getattr(GL, "GL_" + name.upper().replace("-", "_"))


def create(owner, kind, *arguments):
    """Call `glCreate{kind}` for one object, which `owner` deletes."""
    names = np.zeros(1, np.uint32)
    getattr(GL, "glCreate" + kind)(*arguments, 1, names)
    owner.callback(getattr(GL, "glDelete" + kind), 1, names)
    return int(names[0])


def create_buffer(owner, data, multiple=1):
    data, buffer = data + bytes(-len(data) % multiple), create(owner, "Buffers")
    GL.glNamedBufferStorage(buffer, len(data), data, 0)
    return buffer


def formats_of(image):
    """The internal format, and the format and type of the texels that are copied."""
    if image.format in PACKED_FORMATS:
        return [constant(name) for name in PACKED_FORMATS[image.format]]
    channels, bits, encoding = scene.split_format(image.format)
    channels = {"bgra": "rgba", "depth": "depth_component"}.get(channels, channels)
    copied = ("red" if channels == "r" else channels) + "_integer" * encoding.endswith("int")
    type = TYPES[image.levels[0].dtype.str[1:]]
    return [constant(name) for name in (f"{channels}{bits}{SUFFIXES[encoding]}", copied, type)]


def create_image(owner, image, is_es):
    view = "2d" if image.view == "1d" and is_es else image.view.replace("cube", "cube-map")
    texture = create(
        owner, "Textures", constant(f"texture_{view}" + "_multisample" * (image.samples > 1))
    )
    internal, *copied = formats_of(image)
    rank = {"1d": 1, "2d": 2}.get(view, 3)
    size = image.levels[0].shape[2::-1][: 2 if view == "cube-map" else rank]
    if image.samples > 1:
        GL.glTextureStorage2DMultisample(texture, image.samples, internal, *size, True)
        return texture
    getattr(GL, f"glTextureStorage{len(size)}D")(texture, len(image.levels), internal, *size)
    for level, texels in enumerate(image.levels):
        region = [0] * rank + list(texels.shape[2::-1][:rank])
        getattr(GL, f"glTextureSubImage{rank}D")(texture, level, *region, *copied, texels.tobytes())
    return texture


def create_sampler(owner, sampler):
    made, filter = create(owner, "Samplers"), sampler.filter
    settings = {"mag_filter": filter, "min_filter": f"{filter}_mipmap_{filter}"}
    if sampler.compares:
        settings |= {"compare_mode": "compare_ref_to_texture", "compare_func": "less"}
    for name, value in settings.items():
        GL.glSamplerParameteri(made, constant("texture_" + name), constant(value))
    return made


def link(owner, sources):
    program = GL.glCreateProgram()
    owner.callback(GL.glDeleteProgram, program)
    for source in sources:
        shader = GL.glCreateShader(constant(source.stage + "_shader"))
        owner.callback(GL.glDeleteShader, shader)
        GL.glShaderSource(shader, source.text)
        GL.glCompileShader(shader)
        is_compiled = GL.glGetShaderiv(shader, GL.GL_COMPILE_STATUS)
        assert is_compiled, f"{GL.glGetShaderInfoLog(shader).decode()}\n{source.text}"
        GL.glAttachShader(program, shader)
    GL.glLinkProgram(program)
    assert GL.glGetProgramiv(program, GL.GL_LINK_STATUS), GL.glGetProgramInfoLog(program)
    GL.glUseProgram(program)
    return program


def has_duty(sources, words):
    return any(words in duty for source in sources for duty in source.host_duties)


def bind(owner, program, source, step, created):
    is_by_name = has_duty([source], "by its name")

    def bind_block(slot, buffer):
        target = "uniform" if slot.kind == "uniform" else "shader_storage"
        GL.glBindBufferBase(constant(target + "_buffer"), slot.index, buffer)
        block = GL.glGetUniformBlockIndex(program, slot.name) if is_by_name else GL.GL_INVALID_INDEX
        if block != GL.GL_INVALID_INDEX:
            GL.glUniformBlockBinding(program, block, slot.index)

    for place, slot in source.slots.items():
        resource = step.at(place)
        if slot.kind == "image":
            format = formats_of(resource)[0]
            GL.glBindImageTexture(
                slot.index, created[resource], 0, True, 0, GL.GL_READ_WRITE, format
            )
        elif slot.kind != "texture":
            bind_block(slot, created[resource])
    for (texture, sampler), slot in source.units.items():
        GL.glBindTextureUnit(slot.index, created[step.at(texture)])
        nearest = create_sampler(owner, scene.Sampler("nearest"))
        GL.glBindSampler(slot.index, created[step.at(sampler)] if sampler else nearest)
        if has_duty([source], f"'{slot.name}' minify as it magnifies"):
            filter = constant(step.at(sampler).filter)
            GL.glSamplerParameteri(created[step.at(sampler)], GL.GL_TEXTURE_MIN_FILTER, filter)
        if is_by_name:
            GL.glUniform1i(GL.glGetUniformLocation(program, slot.name), slot.index)
    for slot, data in step.constant_buffers(source):
        bind_block(slot, create_buffer(owner, data))


def enable(owner, name):
    GL.glEnable(constant(name))
    owner.callback(GL.glDisable, constant(name))


def render(owner, draw, sources, created):
    GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, create(owner, "Framebuffers"))
    colors = [GL.GL_COLOR_ATTACHMENT0 + index for index in range(len(draw.targets))]
    for attachment, image in zip(
        [*colors, GL.GL_DEPTH_ATTACHMENT], draw.attachments(), strict=False
    ):
        GL.glFramebufferTexture(GL.GL_FRAMEBUFFER, attachment, created[image], 0)
    GL.glDrawBuffers(len(colors) or 1, colors or [GL.GL_NONE])
    GL.glViewport(0, 0, *draw.attachments()[0].levels[0].shape[2:0:-1])
    GL.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT)
    GL.glBindVertexArray(create(owner, "VertexArrays"))
    for location, rows in enumerate(draw.attributes):
        GL.glBindBuffer(GL.GL_ARRAY_BUFFER, create_buffer(owner, rows.tobytes()))
        GL.glEnableVertexAttribArray(location)
        format = (location, rows.shape[1], constant(TYPES[rows.dtype.str[1:]]))
        if rows.dtype.kind == "f":
            GL.glVertexAttribPointer(*format, False, 0, None)
        else:
            GL.glVertexAttribIPointer(*format, 0, None)
    if draw.depth:
        enable(owner, "depth_test")
    if draw.blends_second_source:
        enable(owner, "blend")
        GL.glBlendFunc(GL.GL_ONE_MINUS_SRC1_COLOR, GL.GL_ZERO)
        owner.callback(GL.glBlendFunc, GL.GL_ONE, GL.GL_ZERO)
    for index in range(8):
        if any(has_duty(sources, f"after it, {count} in all") for count in range(index + 1, 9)):
            enable(owner, f"clip_distance{index}")
    GL.glFrontFace(GL.GL_CW if has_duty(sources, "winding") else GL.GL_CCW)
    provoking = "first" if has_duty(sources, "glProvokingVertex") else "last"
    GL.glProvokingVertex(constant(provoking + "_vertex_convention"))
    vertices, topology = draw.vertices, constant(TOPOLOGIES[draw.topology])
    GL.glDrawArraysInstanced(topology, vertices.start, len(vertices), len(draw.instances))


def read(resource, name):
    contents = np.empty_like(scene.initial_contents(resource), order="C")
    address = GL.GLvoidp(contents.ctypes.data)
    if isinstance(resource, scene.Buffer):
        GL.glGetNamedBufferSubData(name, 0, contents.nbytes, address)
    else:
        GL.glGetTextureImage(name, 0, *formats_of(resource)[1:], contents.nbytes, address)
    return contents


def run(steps, stages):
    """Return the final contents of each output, in order. `stages` has the sources of each step."""
    with contextlib.ExitStack() as owner:
        GL.glPixelStorei(GL.GL_PACK_ALIGNMENT, 1)
        GL.glPixelStorei(GL.GL_UNPACK_ALIGNMENT, 1)
        GL.glEnable(GL.GL_TEXTURE_CUBE_MAP_SEAMLESS)
        created, is_es = {}, stages[0][0].version.endswith("es")
        for item in scene.resources_of(steps):
            if isinstance(item, scene.Buffer):
                created[item] = create_buffer(
                    owner, item.data.tobytes(), 16 if item.is_uniform else 1
                )
            elif isinstance(item, scene.Sampler):
                created[item] = create_sampler(owner, item)
            else:
                created[item] = create_image(owner, item, is_es)
        for step, sources in zip(steps, stages, strict=True):
            with contextlib.ExitStack() as inner:
                program = link(inner, sources)
                for source in sources:
                    bind(inner, program, source, step, created)
                if isinstance(step, scene.Draw):
                    render(inner, step, sources, created)
                else:
                    GL.glDispatchCompute(*step.workgroups)
                GL.glMemoryBarrier(GL.GL_ALL_BARRIER_BITS)
        return [read(output, created[output]) for output in scene.outputs_of(steps)]
