"""Draws lit_mesh.wgsl with no GPU: a torus and its shadow.

python examples/draw_torus.py torus.png
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tint_py

Array = NDArray[Any]
SHADER = Path(__file__).with_name("lit_mesh.wgsl")
DEPTH_ONLY = """
@group(0) @binding(0) var<uniform> view_projection: mat4x4f;
@vertex fn main(@location(0) position: vec3f) -> @builtin(position) vec4f {
    return view_projection * vec4(position, 1);
}"""


def mesh(rings: int, sides: int) -> tuple[dict[str, Array], Array]:
    """A torus of 2 * rings * sides triangles, above a floor of two."""
    u, v = (grid.ravel() for grid in np.mgrid[: rings + 1, : sides + 1])
    around, across = 2 * np.pi * u / rings, 2 * np.pi * v / sides
    outwards = np.stack([np.cos(around), 0.5 * np.sin(around), 0.866 * np.sin(around)], -1)
    normal = outwards * np.cos(across)[:, None] + np.sin(across)[:, None] * [0, 0.866, -0.5]
    corners = np.flatnonzero((u < rings) & (v < sides))[:, None]
    triangles = corners + np.array([0, 1, sides + 1, 1, sides + 2, sides + 1])
    floor = np.array([[-40, -1, -40], [-40, -1, 40], [40, -1, 40], [40, -1, -40]])
    vertices = {
        "position": np.concatenate([outwards + 0.4 * normal, floor]),
        "normal": np.concatenate([normal, [[0, 1, 0]] * 4]),
        "uv": np.concatenate([np.stack([6 * u / rings, 2 * v / sides], -1), floor[:, ::2] / 2]),
    }
    return vertices, np.append(triangles, len(u) + np.array([0, 1, 2, 0, 2, 3]))


def checks(side: int = 256) -> list[Array]:
    """A texture, with its mip levels."""
    is_dark = (np.indices((side, side)) * 2 // side).sum(0) % 2 == 0
    levels = [np.where(is_dark[..., None], [230.0, 120, 40, 255], [245.0, 240, 225, 255])]
    while (side := side // 2) > 0:
        levels.append(levels[-1].reshape(side, 2, side, 2, 4).mean((1, 3)))
    return [level.round().astype(np.uint8) for level in levels]


def looking_from(eye: Array, zoom: float, aspect: float, near: float, far: float) -> Array:
    """A camera that faces the origin, as a matrix of columns."""
    back = eye / np.linalg.norm(eye)
    right = np.array([back[2], 0, -back[0]]) / np.hypot(back[0], back[2])
    view = np.eye(4)
    view[:3, :3] = right, np.cross(back, right), back
    view[:3, 3] = -view[:3, :3] @ eye
    projection = np.diag([zoom / aspect, zoom, far / (near - far), 0])
    projection[2, 3], projection[3, 2] = near * far / (near - far), -1
    return np.asarray((projection @ view).T)


def scene(
    size: tuple[int, int], rings: int = 96, sides: int = 48, draw: Any = tint_py.Program.draw
) -> dict[str, Any]:
    """The arguments of `draw`. The shadow map is drawn here, with no fragment stage."""
    vertices, indices = mesh(rings, sides)
    eye, sun = np.array([1.2, 2.4, -3.6]), np.array([-5.0, 8, -2])
    from_sun = looking_from(sun, 1.2, 1, 5, 30)
    shadow = draw(
        tint_py.load(DEPTH_ONLY),
        {"view_projection": from_sun},
        size=(1024, 1024),
        vertices={"position": vertices["position"]},
        indices=indices[:-6],
        cull="front",
        depth=True,
    )
    camera = looking_from(eye, 2.4, size[0] / size[1], 0.5, 100)
    bindings = {
        "camera": {"view_projection": camera, "position": eye},
        "light": {
            "view_projection": from_sun,
            "direction": sun / np.linalg.norm(sun),
            "ambient": 0.35,
            "color": [0.85, 0.85, 0.85],
        },
        "shadow_map": shadow.depth,
        "shadow_sampler": {"filter": "linear", "compare": "less-equal"},
        "material": {"tint": [1, 1, 1, 1], "shininess": 60, "specular": 0.5, "alpha_cutoff": 0.5},
        "albedo_map": checks(),
        "albedo_sampler": {"filter": "linear", "address_mode": "repeat"},
        "model": {"to_world": np.eye(4), "normal_to_world": np.eye(3)},
    }
    geometry = {"vertices": vertices, "indices": indices, "cull": "back", "depth": True}
    return {"bindings": bindings, "size": size, **geometry}


if __name__ == "__main__":
    tint_py.load(SHADER).draw(**scene((640, 360))).save(sys.argv[1])
