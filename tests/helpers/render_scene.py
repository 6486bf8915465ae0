"""Describes GPU work once, for the other `render_` modules to run. Terms are WebGPU's."""

import re
from dataclasses import KW_ONLY, dataclass, field

import numpy as np

SIDE = 16  # Of a render target.

PACKED_FORMATS = {
    "rgb10a2unorm": "A2B10G10R10_UNORM_PACK32",
    "rgb10a2uint": "A2B10G10R10_UINT_PACK32",
    "rg11b10ufloat": "B10G11R11_UFLOAT_PACK32",
}

# A vertex shader that covers the target. `uv` runs from 0 to 1, rightwards and downwards.
COVER = """
    struct Cover { @builtin(position) position: vec4f, @location(0) uv: vec2f }
    @vertex fn vertex_main(@builtin(vertex_index) index: u32) -> Cover {
        let uv = vec2f(vec2(index & 1, index >> 1)) * 2;
        return Cover(vec4(uv.x * 2 - 1, 1 - uv.y * 2, 0.5, 1), uv);
    }
"""


def split_format(format):
    """For instance "rg", 16, "float"."""
    channels, bits, encoding = re.fullmatch(r"([a-z]+)(\d+)([a-z]+)", format).groups()
    return channels, int(bits), encoding


def texel_layout(format):
    """The NumPy type of a channel, and the number of channels."""
    if format in PACKED_FORMATS:
        return np.dtype("u4"), 1
    channels, bits, encoding = split_format(format)
    kind = {"u": "u", "s": "i", "f": "f"}[encoding[0]]
    return np.dtype(f"{kind}{bits // 8}"), 1 if channels == "depth" else len(channels)


@dataclass(eq=False)
class Image:
    """Each of `levels` is indexed by layer or slice, then y, x and channel."""

    format: str
    levels: list
    view: str = "2d"
    is_storage: bool = False
    samples: int = 1

    @property
    def is_depth(self):
        return self.format.startswith("depth")

    @property
    def dimension(self):
        return self.view if self.view in ("1d", "3d") else "2d"


def blank(format="rgba32float", size=(SIDE, SIDE, 1), **options):
    dtype, channels = texel_layout(format)
    return Image(format, [np.zeros((*size[::-1], channels), dtype)], **options)


def noise(format, size, view="2d", levels=1, seed=0, **options):
    """An image of random texels, with no relation between one level and the next."""
    dtype, channels = texel_layout(format)
    random = np.random.default_rng(seed)
    width, height, depth = size
    contents = []
    for level in range(levels):
        slices = depth >> level if view == "3d" else depth
        shape = (slices, max(height >> level, 1), width >> level, channels)
        if dtype.kind == "f":
            contents.append(random.random(shape).astype(dtype))
        else:
            contents.append(random.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype))
    return Image(format, contents, view, **options)


@dataclass(eq=False)
class Sampler:
    """It repeats beyond the edges, and a comparison passes if the reference is less."""

    filter: str = "linear"
    compares: bool = False


@dataclass(eq=False)
class Buffer:
    data: np.ndarray
    is_uniform: bool = False


@dataclass
class Step:
    """`groups[g][b]` is the resource at `@group(g) @binding(b)`."""

    source: str
    _: KW_ONLY
    groups: list = field(default_factory=list)
    overrides: dict = field(default_factory=dict)
    immediate: bytes = b""  # Only for MSL, HLSL and GLSL.

    def resources(self):
        return [resource for group in self.groups for resource in group]

    def at(self, place):
        return self.groups[place[0]][place[1]]

    def in_one_set(self):
        """The `remap_bindings` that number the resources in order."""
        places = [(g, b) for g, group in enumerate(self.groups) for b in range(len(group))]
        return {place: (0, binding) for binding, place in enumerate(places)}

    def constant_buffers(self, source):
        """The slots and contents of the immediate and supplied data of MSL, HLSL or GLSL."""
        rules = {
            "buffer_size": lambda place: self.at(place).data.nbytes,
            "num_levels": lambda place: len(self.at(place).levels),
            "num_samples": lambda place: self.at(place).samples,
            "num_workgroups": lambda axis: self.workgroups[axis],
            "first_vertex": lambda _: self.vertices.start,
            "first_instance": lambda _: self.instances.start,
        }
        supplied = np.uint32([rules[what](which) for what, which in source.supplied]).tobytes()
        given = [(source.immediate_slot, bytes(self.immediate)), (source.supplied_slot, supplied)]
        return [(slot, data + bytes(-len(data) % 16)) for slot, data in given if slot]


@dataclass(kw_only=True)
class Dispatch(Step):
    """Runs `main`."""

    workgroups: tuple = (1, 1, 1)


@dataclass(kw_only=True)
class Draw(Step):
    """Runs `vertex_main` and `fragment_main`, on targets cleared to 0 and a depth cleared to 1."""

    targets: list = field(default_factory=lambda: [blank()])
    depth: Image | None = None  # The nearer fragment wins.
    topology: str = "triangle-list"
    # For Vulkan alone: the entry point of each stage. A mesh pipeline draws one workgroup.
    entry_points: dict = field(
        default_factory=lambda: {"vertex": "vertex_main", "fragment": "fragment_main"}
    )
    vertices: range = range(3)
    instances: range = range(1)
    attributes: list = field(default_factory=list)  # By location: 32-bit rows, one per vertex.
    blends_second_source: bool = False  # The target gets source 0 * (1 - source 1).

    def attachments(self):
        return self.targets + [self.depth] * bool(self.depth)


def attachments_of(steps):
    return [image for step in steps if isinstance(step, Draw) for image in step.attachments()]


def resources_of(steps):
    bound = [resource for step in steps for resource in step.resources()]
    return list(dict.fromkeys(attachments_of(steps) + bound))


def outputs_of(steps):
    """The resources that the steps may write, and that can be read back."""
    attachments = attachments_of(steps)

    def is_output(resource):
        if isinstance(resource, Image):
            return resource.is_storage or (resource in attachments and resource.samples == 1)
        return isinstance(resource, Buffer) and not resource.is_uniform

    return list(filter(is_output, resources_of(steps)))


def initial_contents(resource):
    return resource.data if isinstance(resource, Buffer) else resource.levels[0]


def as_contents(resource, data):
    initial = initial_contents(resource)
    return np.frombuffer(bytes(data), initial.dtype).reshape(initial.shape)
