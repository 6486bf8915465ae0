"""Draws three passes with no GPU: a mask in the stencil, sparks through it, and a blur of those.

python examples/draw_passes.py sparks.png
"""

import sys
from typing import Any

import numpy as np

import tint_py

SHADER = """
struct Corner { @builtin(position) at: vec4f, @location(0) uv: vec2f, @location(1) tint: vec3f }

@vertex fn place(@builtin(vertex_index) i: u32, @location(0) disc: vec3f, @location(1) tint: vec3f)
    -> Corner {
    let uv = vec2f(vec2(i & 1, i >> 1)) * 2 - 1;
    return Corner(vec4(disc.xy + uv * disc.z, 0, 1), uv, tint);
}
@fragment fn solid(in: Corner) -> @location(0) vec4f {
    if length(in.uv) > 1 { discard; }
    return vec4(in.tint, 1);
}
@fragment fn spark(in: Corner) -> @location(0) vec4f {
    return vec4(in.tint * pow(saturate(1 - length(in.uv)) + 1e-6, 3), 0);
}"""
BLUR = """
@group(0) @binding(0) var scene: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    var sum = vec4f();
    for (var i = -2.0; i <= 2; i += 1) {
        sum += textureSample(scene, bilinear, uv + vec2(i / 200, 0));
    }
    return sum / 5;
}"""


def draw(side: int = 360, device: Any = None) -> Any:
    program, random = tint_py.load(SHADER), np.random.default_rng(0)
    discs: dict[str, Any] = {"count": 4, "topology": "triangle-strip", "device": device}
    mask = program.draw(
        size=(side, side),
        format="rgba16float",
        clear=(0, 0, 0, 1),
        fragment="solid",
        vertices={"disc": [[[0, 0, 0.9]]], "tint": [[[0.01, 0.01, 0.04]]]},
        stencil={"pass_op": "replace"},
        stencil_reference=1,
        **discs,
    )
    sparks = program.draw(
        onto=mask,
        fragment="spark",
        instances=300,
        vertices={
            "disc": random.uniform([-1, -1, 0.05], [1, 1, 0.3], (300, 1, 3)),
            "tint": random.random((300, 1, 3)) * [1.5, 0.7, 0.3],
        },
        blend="additive",
        stencil={"compare": "equal"},
        stencil_reference=1,
        **discs,
    )
    bindings = {"scene": sparks, "bilinear": {"filter": "linear"}}
    return tint_py.load(BLUR).draw(
        bindings, size=(side, side), format="rgba8unorm-srgb", device=device
    )


if __name__ == "__main__":
    draw().save(sys.argv[1])
