"""Cooperative matrices on the device, against NumPy. Lavapipe's are 8 by 8, in subgroups of 8."""

import numpy as np
import pytest

DTYPES = {"f16": "f2", "f32": "f4", "u8": "u1", "i8": "i1", "u32": "u4", "i32": "i4"}
DAWN = "enable f16, chromium_experimental_subgroup_matrix;"


@pytest.fixture(autouse=True)
def _needs_matrices(device):
    device.need("VK_KHR_cooperative_matrix")


def shader(directives, types, body):
    """The arrays are `a`, `b` and so on."""
    arrays = "".join(
        f"@group(0) @binding({n}) var<storage, read_write> {name}: array<{type}>;"
        for n, (name, type) in enumerate(zip("abc", types, strict=False))
    )
    return f"{directives} {arrays} @compute @workgroup_size(8) fn main() {{ {body} }}"


def operands(operand, result):
    """Two of 8 by 8, and one to add to their product. Every result is exact."""
    random = np.random.default_rng(0)
    low, high = {"u8": (0, 256), "i8": (-128, 128)}.get(operand, (-8, 8))
    a, b, c = random.integers(low, high, (3, 8, 8))
    return a.astype(DTYPES[operand]), b.astype(DTYPES[operand]), c.astype(DTYPES[result])


@pytest.mark.parametrize("result", ["f16", "f32"])
def test_wgpus_product(compute, result):
    body = f"""
        let left = coopLoadT<coop_mat8x8<f16, A>>(&a[0], 8);
        let right = coopLoad<coop_mat8x8<f16, B>>(&b[0]);
        let addend = coopLoadT<coop_mat8x8<{result}, C>>(&c[0]);
        var sum = coopMultiplyAdd(left, right, addend);
        sum += 2 * addend - addend * 0.5;
        coopStore(sum, &c[0]);"""
    a, b, c = operands("f16", result)
    source = shader("enable f16, wgpu_cooperative_matrix;", ["f16", "f16", result], body)
    actual = compute(source, a, b, c, dialect="wgpu")[2]
    assert actual.tolist() == (np.float64(a) @ np.float64(b).T + 2.5 * c).T.tolist()


@pytest.mark.parametrize("form", ["current", "deprecated"])
@pytest.mark.parametrize(
    ("operand", "result"), [("f16", "f16"), ("f16", "f32"), ("u8", "u32"), ("i8", "i32")]
)
def test_dawns_product(compute, form, operand, result):
    element = operand.replace("8", "32")
    left, right = (f"subgroup_matrix_{role}<{operand}, 8, 8>" for role in ("left", "right"))
    if form == "current":  # These count the array's elements, and the others components.
        line = 8 if operand == "f16" else 2
        loads = f"""let l = subgroupMatrixLoad<{left}, row_major>(&a, {line}, {line});
            let r = subgroupMatrixLoad<{right}, col_major>(&b, 0, {line});"""
        store = "subgroupMatrixStore<row_major>(&c, 0, m, 8);"
    else:
        loads = f"""let l = subgroupMatrixLoad<{left}>(&a, 8, false, 8);
            let r = subgroupMatrixLoad<{right}>(&b, 0, true, 8);"""
        store = "subgroupMatrixStore(&c, 0, m, false, 8);"
    body = f"""{loads}
        var m = subgroupMatrixMultiplyAccumulate(l, r, subgroupMatrixMultiply<{result}>(l, r));
        m = subgroupMatrixScalarSubtract(subgroupMatrixScalarAdd(m, 7), 2);
        m = subgroupMatrixScalarMultiply(m, 2);
        {store}"""
    a, b, c = operands(operand, result)
    source = shader(DAWN, [element, element, result], body)
    actual = compute(source, np.vstack([a[:1] * 0, a]), b, c, dialect="dawn")[2]
    assert actual.tolist() == ((2 * np.int64(a) @ np.int64(b).T + 5) * 2).tolist()


def test_a_fill_of_8_bits_is_clamped(compute):
    body = "subgroupMatrixStore<row_major>(&a, 0, subgroup_matrix_left<i8, 8, 8>(-300), 2);"
    (actual,) = compute(shader(DAWN, ["i32"], body), np.zeros(64, "i1"), dialect="dawn")
    assert actual.tolist() == [-128] * 64


@pytest.mark.parametrize(
    ("offset", "stride", "fits"),
    [(0, 8, True), (8, 8, True), (9, 8, False), (0, 9, True), (2, 9, False)]
    + [(2**32 - 8, 8, False), (0, 2**32 // 7 + 1, False)],  # These two overflow to a small sum.
)
def test_a_matrix_beyond_its_array_is_not_touched(request, compute, offset, stride, fits):
    if not fits:
        request.applymarker(pytest.mark.finds("bounds"))
    body = """
        let loaded = subgroupMatrixLoad<M, row_major>(&a, at.x, at.y);
        subgroupMatrixStore<row_major>(&b, 0, loaded, 8);
        subgroupMatrixStore<row_major>(&a, at.x, M(-1), at.y);"""
    extra = (
        "alias M = subgroup_matrix_result<f32, 8, 8>; @group(0) @binding(2) var<storage> at: vec2u;"
    )
    given = np.arange(1, 73, dtype="f4")
    source = shader(DAWN + extra, ["f32", "f32"], body)
    a, b, _ = compute(source, given, np.ones(64, "f4"), np.uint32([offset, stride]), dialect="dawn")
    covered = [offset + row * stride + column for row in range(8) for column in range(8)] * fits
    assert b.tolist() == (given[covered].tolist() if fits else [0] * 64)
    assert np.flatnonzero(a != given).tolist() == covered


@pytest.mark.parametrize("element", ["f32", "vec2u", "vec3f", "vec4h"])
@pytest.mark.parametrize("memory", ["storage", "workgroup", "view"])
@pytest.mark.finds("race")
def test_any_array_holds_a_matrix(compute, memory, element):
    size = {"f32": 4, "vec3f": 16}.get(element, 8)
    array = f"array<{element}, {512 // size}>"
    declaration, pointer = {
        "storage": (f"@group(0) @binding(2) var<storage, read_write> held: {array};", "&held"),
        "workgroup": (f"var<workgroup> held: {array};", "&held"),
        "view": ("var<workgroup> held: buffer<1024>;", f"bufferView<{array}>(&held, 64)"),
    }[memory]
    body = f"""
        let p = {pointer};
        const line = {32 // size};
        subgroupMatrixStore<row_major>(p, line, subgroupMatrixLoad<M, row_major>(&a, 0, 8), line);
        workgroupBarrier();
        storageBarrier();
        subgroupMatrixStore<row_major>(&b, 0, subgroupMatrixLoad<M, col_major>(p, line, line), 8);
        a[0] = bitcast<f32>(p[2 * line]{ {"f32": "", "vec4h": ".xy"}.get(element, ".x") });"""
    source = shader(
        f"{DAWN} alias M = subgroup_matrix_result<f32, 8, 8>; {declaration}", ["f32"] * 2, body
    )
    given = np.arange(64, dtype="f4").reshape(8, 8)
    a, b, _ = compute(source, given, given, np.zeros(128, "f4"), dialect="dawn")
    assert b.tolist() == given.T.tolist()
    assert a[0, 0] == 8
