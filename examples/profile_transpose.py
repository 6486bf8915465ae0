"""Takes a naive transpose to a tiled and padded one, by the counts of a profile.

python examples/profile_transpose.py

1. The naive one reads rows but writes columns, so each lane's store has a segment to itself.
2. A tile in workgroup memory lets it write rows too. But a column of the tile lies in one bank.
3. One more word in each row of the tile moves each word of a column to another bank.
"""

from typing import Any

import numpy as np

import tint_py

SIDE = 128
HEAD = f"""const SIDE = {SIDE}u;
@group(0) @binding(0) var<storage> matrix: array<f32>;
@group(0) @binding(1) var<storage, read_write> flipped: array<f32>;
"""
NAIVE = """@compute @workgroup_size(32, 8)
fn main(@builtin(workgroup_id) g: vec3u, @builtin(local_invocation_id) l: vec3u) {
    for (var y = l.y; y < 32; y += 8) {
        let value = matrix[(g.y * 32 + y) * SIDE + g.x * 32 + l.x];
        flipped[(g.x * 32 + l.x) * SIDE + g.y * 32 + y] = value;
    }
}"""
TILED = """var<workgroup> tile: array<array<f32, 32>, 32>;
@compute @workgroup_size(32, 8)
fn main(@builtin(workgroup_id) g: vec3u, @builtin(local_invocation_id) l: vec3u) {
    for (var y = l.y; y < 32; y += 8) {
        tile[y][l.x] = matrix[(g.y * 32 + y) * SIDE + g.x * 32 + l.x];
    }
    workgroupBarrier();
    for (var y = l.y; y < 32; y += 8) {
        flipped[(g.x * 32 + y) * SIDE + g.y * 32 + l.x] = tile[l.x][y];
    }
}"""
FORMS = {"naive": NAIVE, "tiled": TILED, "padded": TILED.replace("f32, 32>", "f32, 33>")}


def profile_of(form: str) -> Any:
    matrix = np.arange(SIDE * SIDE, dtype=np.float32).reshape(SIDE, SIDE)
    flipped = np.zeros_like(matrix)
    run = tint_py.load(HEAD + FORMS[form], filename=form).run(
        {"matrix": matrix, "flipped": flipped}, workgroups=(SIDE // 32, SIDE // 32), profile=True
    )
    assert (flipped == matrix.T).all()
    return run.profile


if __name__ == "__main__":
    for form in FORMS:
        print(profile_of(form), end="\n\n")
