"""The fixed state of a draw. Names and defaults are WebGPU's, as wgpu-py spells them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

# How many vertices make a primitive.
TOPOLOGIES = {
    "triangle-list": 3,
    "triangle-strip": 3,
    "line-list": 2,
    "line-strip": 2,
    "point-list": 1,
}
# WebGPU § "standard sample patterns", from a pixel's top left corner.
SAMPLE_POSITIONS = {
    1: [(0.5, 0.5)],
    4: [(0.375, 0.125), (0.875, 0.375), (0.125, 0.625), (0.625, 0.875)],
}
ALL_CHANNELS = 0xF


class BlendComponent(NamedTuple):
    src_factor: str = "one"
    dst_factor: str = "zero"
    operation: str = "add"


class BlendState(NamedTuple):
    color: BlendComponent
    alpha: BlendComponent

    @property
    def has_second_source(self) -> bool:
        return any("src1" in word for word in (*self.color, *self.alpha))


class ColorTarget(NamedTuple):
    blend: BlendState | None
    write_mask: int


class StencilFace(NamedTuple):
    compare: str = "always"
    fail_op: str = "keep"
    depth_fail_op: str = "keep"
    pass_op: str = "keep"


class StencilState(NamedTuple):
    front: StencilFace
    back: StencilFace
    read_mask: int
    write_mask: int
    reference: int

    @property
    def writes(self) -> bool:
        return self.write_mask != 0 and {*self.front[1:], *self.back[1:]} != {"keep"}


class DepthBias(NamedTuple):
    depth_bias: int = 0
    depth_bias_slope_scale: float = 0.0
    depth_bias_clamp: float = 0.0


class Viewport(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    min_depth: float = 0.0
    max_depth: float = 1.0


@dataclass(frozen=True)
class Canvas:
    size: tuple[int, int]
    topology: str
    front_face: str
    cull: str
    unclipped_depth: bool
    viewport: Viewport
    scissor: tuple[int, ...]  # x, y, width and height.
    samples: int
    sample_mask: int
    alpha_to_coverage: bool
    depth_format: str
    depth_compare: str | None  # None if the draw leaves the depth alone.
    depth_write: bool
    depth_bias: DepthBias
    stencil: StencilState | None
    targets: dict[int, ColorTarget]  # By location, for each output of the fragment stage.
    blend_constant: tuple[float, ...]
