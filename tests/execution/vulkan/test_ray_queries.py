"""Ray queries on the device: hits, misses, and each call out of turn.

The rays run along z. At x = 0 they meet a triangle 5 away, at x = 10 a box from 3 to 4, and at
x = 20 nothing.
"""

import numpy as np
import pytest

import tint_py

PRELUDE = """
    enable wgpu_ray_query, wgpu_ray_query_vertex_return;
    @group(0) @binding(0) var<storage, read_write> results: array<f32>;
    @group(0) @binding(1) var scenes: binding_array<acceleration_structure<vertex_return>, 2>;
    alias Query = ptr<function, ray_query<vertex_return>>;
    var<private> count: u32;
    fn put(x: f32) { results[count] = x; count++; }
    fn ray(x: f32, flags: u32) -> RayDesc {
        return RayDesc(flags, 255, 1, 100, vec3(x + 0.25, 0.5, 0), vec3(0, 0, 1));
    }
    fn start(q: Query, x: f32, flags: u32) { rayQueryInitialize(q, scenes[0], ray(x, flags)); }
    fn step(q: Query) { put(f32(rayQueryProceed(q))); }
    fn show(hit: RayIntersection) { put(f32(hit.kind)); put(hit.t); }
    fn candidate(q: Query) { show(rayQueryGetCandidateIntersection(q)); }
    fn committed(q: Query) { show(rayQueryGetCommittedIntersection(q)); }
    fn finish(q: Query) { while rayQueryProceed(q) {} committed(q); }
"""
TRIANGLE, BOX, OPAQUE = (
    "start(&q, 0, 0);",
    "start(&q, 10, 0);",
    "start(&q, 0, RAY_FLAG_FORCE_OPAQUE);",
)
CONFIRM = "rayQueryConfirmIntersection(&q);"
UNWRITTEN = -99


@pytest.fixture(scope="module")
def trace(device):
    device.need("VK_KHR_ray_tracing_position_fetch")
    import ray_scene

    def run(body, invocations=1):
        source = f"""{PRELUDE}
            @compute @workgroup_size({invocations})
            fn main(@builtin(local_invocation_index) lane: u32) {{
                var q: ray_query<vertex_return>;
                {body}
            }}"""
        results = device.buffer(np.full(256, UNWRITTEN, np.float32))
        device.dispatch(tint_py.compile(source, dialect="wgpu").spirv, [results, scenes])
        return [x for x in results.read(np.float32).tolist() if x != UNWRITTEN]

    with device.scope():
        triangle = ray_scene.triangle(device, [(0, 0, 0), (1, 0, 0), (0, 1, 0)])
        box = ray_scene.box(device, (0, 0, 0), (1, 1, 1))
        scenes = [
            ray_scene.scene(device, (box, (10, 0, 3), 6), (triangle, (0, 0, 5), 7)),
            ray_scene.scene(device, (triangle, (0, 0, 9), 0)),
        ]
        yield run


def check(trace, cases):
    """One module runs them all, as a pipeline is slow to make."""
    blocks = [f"{{ var q: ray_query<vertex_return>; {body} put(-1); }}" for body in cases]
    actual = iter(trace("".join(blocks)))
    shown = {body: " ".join(f"{x:g}" for x in iter(actual.__next__, -1)) for body in cases}
    assert shown == cases


def test_every_member_of_a_hit(trace):
    body = f"""{OPAQUE} step(&q);
        let hit = rayQueryGetCommittedIntersection(&q);
        show(hit);
        put(f32(hit.instance_custom_data)); put(f32(hit.instance_index));
        put(f32(hit.sbt_record_offset + hit.geometry_index + hit.primitive_index));
        put(hit.barycentrics.x); put(hit.barycentrics.y); put(f32(hit.front_face));
        put(hit.object_to_world[3].z); put(hit.world_to_object[3].z);
        let corners = getCommittedHitVertexPositions(&q);
        put(corners[1].x); put(corners[2].y);"""
    assert trace(body) == [0, 1, 5, 7, 1, 0, 0.25, 0.5, 0, 5, -5, 1, 1]


def test_hits_and_misses(trace):
    cases = {
        "start(&q, 20, 0); step(&q); committed(&q);": "0 0 0",
        f"{TRIANGLE} step(&q); candidate(&q); finish(&q);": "1 1 5 0 0",
        f"{TRIANGLE} step(&q); put(getCandidateHitVertexPositions(&q)[1].x);": "1 1",
        f"{TRIANGLE} step(&q); {CONFIRM} finish(&q);": "1 1 5",
        f"{TRIANGLE} step(&q); {CONFIRM} rayQueryTerminate(&q); step(&q); committed(&q);": (
            "1 0 1 5"
        ),
        f"{BOX} step(&q); candidate(&q); rayQueryGenerateIntersection(&q, 3.5); finish(&q);": (
            "1 3 0 2 3.5"
        ),
    }
    check(trace, cases)


def test_calls_out_of_turn_do_nothing(trace):
    generate = "rayQueryGenerateIntersection(&q, {});".format
    corner = "put(get{}HitVertexPositions(&q)[1].x);".format
    cases = {
        f"step(&q); candidate(&q); committed(&q); {CONFIRM} rayQueryTerminate(&q);": "0 0 0 0 0",
        f"{OPAQUE} candidate(&q); committed(&q); rayQueryTerminate(&q); finish(&q);": "0 0 0 0 1 5",
        f"{OPAQUE} step(&q); step(&q); candidate(&q); committed(&q);": "0 0 0 0 1 5",
        f"{TRIANGLE} step(&q); {CONFIRM} committed(&q); {corner('Committed')}": "1 0 0 0",
        f"{TRIANGLE} step(&q); {generate(2)} finish(&q);": "1 0 0",
        f"{BOX} step(&q); {CONFIRM} {corner('Candidate')} finish(&q);": "1 0 0 0",
        f"{BOX} step(&q); {generate(0.5)} {generate(101)} finish(&q);": "1 0 0",
        f"{BOX} step(&q); {generate(3.25)} {generate(3.5)} finish(&q);": "1 2 3.25",
    }
    check(trace, cases)


def test_a_declaration_forgets_the_last_query(trace):
    body = f"""for (var i = 0; i < 2; i++) {{
        var q: ray_query<vertex_return>;
        committed(&q); {OPAQUE} step(&q);
    }}"""
    assert trace(body) == [0] * 6


def test_an_invalid_ray_is_not_traced(trace):
    changes = [
        "",
        "r.tmin = -1;",
        "r.tmin = 101;",
        "r.tmax = bitcast<f32>(0x7fc00000u);",
        "r.origin.z = bitcast<f32>(0x7f800000u);",
        "r.dir.x = bitcast<f32>(0x7fc00000u);",
        "r.flags |= RAY_FLAG_FORCE_NO_OPAQUE;",
        "r.flags |= RAY_FLAG_SKIP_TRIANGLES | RAY_FLAG_SKIP_AABBS;",
        "r.flags |= RAY_FLAG_CULL_BACK_FACING | RAY_FLAG_CULL_FRONT_FACING;",
    ]
    # Only a ray that is traced takes the place of the first, which meets the other triangle.
    cases = "".join(f"case {n} {{ {change} }}" for n, change in enumerate(changes))
    body = f"""
        var r = ray(0, RAY_FLAG_FORCE_OPAQUE);
        rayQueryInitialize(&q, scenes[1], r);
        switch lane {{ {cases} default {{}} }}
        rayQueryInitialize(&q, scenes[0], r);
        count = 2 * lane;
        finish(&q);"""
    assert trace(body, len(changes)) == [1, 5] + [1, 9] * (len(changes) - 1)


def test_a_non_uniform_index_picks_the_scene(trace):
    body = "rayQueryInitialize(&q, scenes[lane], ray(0, 1)); count = 2 * lane; finish(&q);"
    assert trace(body, 3) == [1, 5, 1, 9, 1, 9]
