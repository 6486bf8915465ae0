"""What WGSL defines for one invocation and SPIR-V does not."""

import numpy as np
import pytest

PRELUDE = """
    enable f16;
    @group(0) @binding(0) var<storage, read_write> log: Log;
    struct Log { count: i32, entries: array<i32> }
    fn put(x: i32) -> i32 { log.entries[log.count] = x; log.count++; return x; }
    fn put3(v: vec3i) { put(v.x); put(v.y); put(v.z); }
    fn n(x: i32) -> i32 { return x + min(log.count, 0); }  // Hides x until run time.
    fn yes(x: i32) -> bool { return put(x) == x; }
    fn no(x: i32) -> bool { return put(x) != x; }
"""

# Declarations, the body of the entry point, and what it puts in the log.
PROGRAMS = {
    "arguments and operands go left to right": (
        "fn f(a: i32, b: i32) -> i32 { return a - b; }",
        """put(f(put(1), put(2)) * put(3));
           _ = array(put(4), put(5))[put(0)];
           _ = select(put(6), put(7), yes(8));
           _ = f32(put(9)) * vec2(f32(put(10)));""",
        [1, 2, 3, -3, 4, 5, 0, 6, 7, 8, 9, 10],
    ),
    "an operand is read before a later call changes it": (
        "var<private> x = 1; fn bump() -> i32 { x += 10; return x; }",
        "put(x + bump()); put(bump() + x); x += bump(); put(x); put3(vec3(x, bump(), x));",
        [12, 42, 52, 52, 62, 62],
    ),
    "an element is read after its index is evaluated": (
        "var<private> v: vec3i; fn bump() -> i32 { v.y++; return 1; }",
        "put(v[bump()]); put(v.zy[bump()]); put((v + 0)[bump()]);",
        [1, 2, 2],
    ),
    "a target is evaluated once, before the value": (
        "",
        """var a: array<vec3i, 2>;
           a[put(1)][put(2)] = put(3); a[put(1)][put(2)] *= put(4); a[put(1)][put(0)]--;
           put3(a[1]);""",
        [1, 2, 3, 1, 2, 4, 1, 0, -1, 0, 12],
    ),
    "only && and || short-circuit": (
        "",
        """_ = no(1) && yes(0); _ = yes(2) || yes(0); _ = no(3) & yes(4); _ = yes(5) | yes(6);
           put(i32((yes(7) && no(8)) || (no(9) || yes(10))));""",
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 1],
    ),
    "variables start as zero": (
        "struct S { b: bool, a: array<vec3i, 9>, m: mat2x2h } var<private> p: S;",
        """var f: S;
           put3(p.a[n(8)] + i32(p.b) + i32(p.m[1].y));
           put3(f.a[n(8)] + i32(f.b) + i32(f.m[1].y));""",
        [0] * 6,
    ),
    "a loop's locals start afresh on each iteration": (
        "fn count() -> i32 { var x: i32; x++; return x; }",
        """for (var i = 0; i < n(3); i++) {
               var x: i32; var a: array<i32, 3>;
               x++; a[n(1)]++;
               put3(vec3(x, a[n(1)], count()));
           }""",
        [1] * 9,
    ),
    "indices are clamped": (
        "var<private> p = array(1, 2, 3); var<workgroup> w: array<i32, 3>; const c = array(4, 5);",
        """var f = array(6, 7); var v = vec3(8, 9, 10); let m = mat2x2f(11, 12, 13, 14);
           w[n(3)] = 15; f[n(-1)] += 10; v[n(4)] += 10;
           put3(vec3(p[n(3)], w[2], c[n(-9)])); put3(vec3(f[1], v.z, i32(m[n(2)][n(2)])));
           put((v + 1)[n(4)]);
           let last = i32(arrayLength(&log.entries)) - 1;
           log.entries[n(1 << 20)] = 16; put(log.entries[last]);""",
        [3, 15, 5, 17, 20, 14, 21, 16],
    ),
    "a let may hold what a constant may not": (
        "const c = vec3(1, 2, 3); override size = 2; var<workgroup> w: array<i32, size>;",
        """let low = -7; let high = 7; let zero = 0; let wide = 33u; let least = i32(-2147483648);
           var v = c; v.zy[low] = 4; w[high] = 5;
           put3(vec3(c[high], c[low], v.y)); put3(vec3(array(6, 7)[low], w[1], v[high]));
           put3(vec3(9 / zero, 9 % zero, 3 << wide)); put(i32(least / -1 == least));
           put(clamp(n(0), high, low)); put(extractBits(n(-1), wide, wide));""",
        [3, 3, 4, 7, 5, 3, 9, 0, 6, 1, -7, 0],
    ),
    "swizzles are assigned": (
        "var<private> p = vec3(1, 2, 3); fn bump() -> vec2i { p += 10; return vec2(1); }",
        """var v = vec3(1, 2, 3);
           v.zx = v.xy; put3(v);
           v.yzx.xy += vec2(10, 20); put3(v);
           v.zy[n(1)] = 7; let q = &v; q.xz *= 2; put3(v);
           p.xy = bump(); put3(p);
           p.zx += bump(); put3(p);""",
        [2, 2, 1, 2, 12, 21, 4, 7, 42, 1, 1, 13, 2, 11, 14],
    ),
    "a pointer keeps the index that it was made with": (
        "",
        "var a: array<vec3i, 3>; var i = n(1); let p = &a[i]; i++; p.y = 5; put3(a[1]);",
        [0, 5, 0],
    ),
    "pointers into composites are passed on": (
        """struct S { x: i32, rows: array<array<vec3i, 2>, 2> }
           var<private> p: S; var<workgroup> w: array<S, 2>;
           fn add(v: ptr<function, vec3i>, x: i32) { v.y += x; }
           fn row(r: ptr<function, array<vec3i, 2>>, i: i32) { add(&r[i], 1); add(&r[1], 2); }
           fn in_private(v: ptr<private, vec3i>) { *v += 4; }
           fn in_workgroup(v: ptr<workgroup, vec3i>) { v.zx = vec2(5, 6); }
           fn last(a: ptr<storage, array<i32>, read_write>) -> i32 {
               a[arrayLength(a) - 1] = 7;
               return a[9999];
           }""",
        """var f: S; var g: vec3i;
           row(&f.rows[n(1)], n(0)); add(&g, 3); put3(f.rows[1][0] + 10 * f.rows[1][1] + 100 * g);
           in_private(&p.rows[n(1)][n(9)]); put3(p.rows[1][1]);
           in_workgroup(&w[n(1)].rows[0][n(1)]); put3(w[1].rows[0][1]);
           put(last(&log.entries));""",
        [0, 321, 0, 4, 4, 4, 6, 0, 5, 7],
    ),
    "a value is indexed as it was when it was copied": (
        "fn pick(a: array<i32, 2>, i: i32) -> i32 { return a[i]; }",
        """var a = array(1, 2);
           for (var i = 0; i < 2; i++) {
               let b = a; a[1] += 5; put(b[n(1)]); put(pick(a, n(1)));
           }""",
        [2, 7, 7, 12],
    ),
    "bool vectors mix with splats and become numbers": (
        "var<private> p: vec3<bool>; var<workgroup> w: array<vec3<bool>, 2>;",
        """let t = n(1) == 1; let b = vec3(n(1), 0, 2) > vec3(0);
           put3(vec3i(b & vec3(t))); put3(vec3i(!b | vec3(!t))); put3(vec3i(vec3f(b != vec3(t))));
           p = b; p[n(1)] = t; p.xz &= vec2(!t, t); w[n(1)] = p;
           put3(vec3i(vec3h(select(b, w[1], t)))); put3(vec3i(vec3u(select(b, !b, p))));
           put3(vec3(i32(all(b)), i32(any(b.yy)), i32(all(b.xz))));""",
        [1, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 1, 1, 1, 0, 0, 0, 1],
    ),
    "continue reaches the continuing block from a switch": (
        "",
        """var i = 0;
           loop {
               let twice = i * 2;
               switch i { case 0 { continue; } case 1, 3 { break; } default { put(-1); } }
               put(i);
               continuing { put(twice); i++; break if i > n(2); }
           }""",
        [0, 1, 2, -1, 2, 4],
    ),
    "a counter may wrap": (
        "",
        "for (var i = n(2147483646); i != -2147483647; i++) { put(i & 3); }",
        [2, 3, 0],
    ),
}


def run(compute, name, **options):
    declarations, body, expected = PROGRAMS[name]
    source = f"{PRELUDE} {declarations} @compute @workgroup_size(1) fn main() {{ {body} }}"
    [log] = compute(source, np.zeros(64, np.int32), **options)
    assert log[1 : 1 + log[0]].tolist() == expected


OUT_OF_BOUNDS = [
    "indices are clamped",
    "a let may hold what a constant may not",
    "pointers into composites are passed on",
]


@pytest.mark.parametrize("name", PROGRAMS)
def test_program(request, compute, name):
    if name in OUT_OF_BOUNDS:
        request.applymarker(pytest.mark.finds("bounds"))
    run(compute, name)


@pytest.mark.parametrize(
    "options",
    [
        {"spirv_version": "1.4"},
        {"debug_info": True, "rename_all": True},
        {"disable_loop_bounding": True, "disable_workgroup_init": True},
    ],
    ids=str,
)
@pytest.mark.finds("bounds")
def test_options_keep_the_meaning(compute, options):
    run(compute, "continue reaches the continuing block from a switch", **options)
    run(compute, "indices are clamped", **options)


def test_a_hidden_constant_index_is_valid_without_robustness(compute):
    source = """
        @group(0) @binding(0) var<storage, read_write> results: array<i32>;
        @compute @workgroup_size(1) fn main() {
            let i = -1;
            var a = array(1, 2);
            if results[0] == 1 { results[i] = a[i]; }
            results[0] = 3;
        }"""
    assert compute(source, np.int32([0]), disable_robustness=True)[0].tolist() == [3]


def test_bindings_are_remapped(on_lavapipe):
    source = """
        @group(3) @binding(7) var<storage, read_write> result: i32;
        @compute @workgroup_size(1) fn main() { result = 5; }"""
    results = on_lavapipe(source, np.int32([0]), np.int32([0]), remap_bindings={(3, 7): (0, 1)})
    assert np.ravel(results).tolist() == [0, 5]
