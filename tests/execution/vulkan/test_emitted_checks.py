"""The checks that lavapipe would let us leave out, read from the emitted instructions."""

import re

import pytest
from listing import STORAGE, UNIFORM, WORKGROUP, Listing

# Bounds checks.

VARIABLES = {
    "function": ("", "var x: T;"),
    "private": ("var<private> x: T;", ""),
    "workgroup": (f"{WORKGROUP} x: T;", ""),
    "uniform": (f"{UNIFORM} x: T;", ""),
    "storage": (f"{STORAGE} x: T;", ""),
    "immediate": ("var<immediate> x: T;", ""),
}


@pytest.mark.parametrize("space", VARIABLES)
def test_every_index_of_a_path_is_clamped(space):
    has_arrays = space != "immediate"
    type, path = ("array<mat4x3f, 7>", "[u][i][u]") if has_arrays else ("mat4x3f", "[i][u]")
    clamped = ["UMin(u, 6)"] * has_arrays + ["UMin(Bitcast(i), 3)", "UMin(u, 2)"]
    declaration, local = (text.replace("T", type) for text in VARIABLES[space])
    accesses = [f"io.f = x{path};"] + [f"x{path} = f;"] * (space not in ("uniform", "immediate"))
    for access in accesses:
        uses = Listing(local + access, declaration).find("AccessChain", "VectorExtractDynamic")
        assert any(re.findall(r"UMin\(.*?, \d\)", use) == clamped for use in uses)
        assert not Listing(local + access, declaration, disable_robustness=True).find("UMin")


@pytest.mark.parametrize(
    ("declarations", "body", "clamp"),
    [
        ("", "io.i = v[u];", "UMin(u, 2)"),
        ("", "io.v.zx[u] = 1;", "UMin(u, 1)"),
        ("", "let x = array(i, i, i, i); io.i = x[u];", "UMin(u, 3)"),
        ("", "io.f = mat2x2(f, f, f, f)[u].x;", "UMin(u, 1)"),
        ("const x = array(1, 2, 3);", "io.i = x[u];", "UMin(u, 2)"),
        (f"{STORAGE} x: array<u32>;", "x[u] = 1;", "UMin(u, ISub(ArrayLength(x, 0), 1))"),
        (f"{STORAGE} x: array<u32>;", "x[9] = 1;", "UMin(9, ISub(ArrayLength(x, 0), 1))"),
        (f"{STORAGE} x: array<atomic<u32>, 5>;", "atomicAdd(&x[u], 1);", "UMin(u, 4)"),
        (f"{WORKGROUP} x: array<atomic<u32>, 5>;", "atomicStore(&x[u], 1);", "UMin(u, 4)"),
        (f"override n = 5; {WORKGROUP} x: array<u32, n>;", "x[u] = 1;", "UMin(u, 4)"),
        (f"{UNIFORM} x: array<u32, 8>;", "io.u = x[u];", "UMin(u, 7)"),
        (f"{UNIFORM} x: mat4x2f;", "io.f = x[u].y;", "UMin(u, 3)"),
        (f"{WORKGROUP} x: buffer<64>;", "bufferView<array<u32, 5>>(&x, 8)[u] = 1;", "UMin(u, 4)"),
        (
            f"{WORKGROUP} x: array<u32, 5>; {UNIFORM} k: u32;",
            "let at = k; io.u = workgroupUniformLoad(&x[at]);",
            "UMin(at, 4)",
        ),
        (
            "fn put(p: ptr<function, u32>) { *p = 1; }",
            "var x: array<u32, 5>; put(&x[u]);",
            "UMin(p_index, 4)",
        ),
    ],
)
def test_other_accesses_are_clamped(declarations, body, clamp):
    listing = Listing(body, declarations)
    assert listing.find("UMin") == [clamp]
    assert any(clamp in use for use in listing.find("AccessChain", "VectorExtractDynamic"))
    assert not Listing(body, declarations, disable_robustness=True).find("UMin")


def test_a_view_is_checked_against_its_buffer():
    arguments = ("*bufferView<vec2u>(&x, u) = vec2(1);", f"{STORAGE} x: buffer;")
    [choice] = Listing(*arguments).find("Select")
    assert "ULessThanEqual(BitwiseAnd(u, ISub(0, 8)), IMul(ArrayLength(x, 0), 4))" in choice
    assert not Listing(*arguments, disable_robustness=True).find("Select")


def is_clamped(statement):
    listing = Listing(statement, "var<private> x: array<i32, 8>;")
    return any(re.fullmatch(r"UMin\(.*, 7\)", index) for index in listing.indices("x"))


@pytest.mark.parametrize(
    "statement",
    [
        "x[7] = 1;",
        "let k = 7; x[k] = 1;",
        "x[u % 8] = 1;",
        "x[i & 7] = 1;",
        "x[u >> 29] = 1;",
        "x[min(u, 6)] = 1;",
        "x[(u & 3) * 2 + 1] = 1;",
        "x[(u & 63) / 8] = 1;",
        "for (var k = 0; k < 8; k++) { x[k] = 1; }",
        "for (var k = u; k <= 7; k += 2) { x[k] = 1; }",
        "var k = 0; while k < 4 { x[k + 4] = 1; k++; }",
    ],
)
def test_an_index_that_must_be_in_bounds_is_not_clamped(statement):
    assert not is_clamped(statement)


@pytest.mark.parametrize(
    "statement",
    [
        "x[u % 9] = 1;",
        "x[i % 8] = 1;",
        "x[i & -8] = 1;",
        "x[i >> 29] = 1;",
        "x[min(i, 7)] = 1;",
        "x[(u & 7) - 1] = 1;",
        "x[(u & 7) + 1] = 1;",
        "x[(u & 3) * 3] = 1;",
        "x[(u & 127) / 8] = 1;",
        "x[(i & 7) / -1] = 1;",
        "let zero = 0u; x[u / zero] = 1;",
        "for (var k = 0; k <= 8; k++) { x[k] = 1; }",
        "for (var k = -1; k < 8; k++) { x[k] = 1; }",
        "for (var k = i; k < 8; k++) { x[k] = 1; }",
        "for (var k = 0; k < 8; k--) { x[k] = 1; }",
        "for (var k = 0; k < 8; k++) { k += i; x[k] = 1; }",
        "for (var k = 0; k < 8; k++) { touch(&k); x[k] = 1; }",
        "for (var k = 0; k < 8; k++) { let p = &k; *p = i; x[k] = 1; }",
        "var k = 0; while k < 8 { k++; x[k] = 1; }",
        "var k = 0; while k < 8 { k++; } x[k] = 1;",
        "var k = 0; loop { x[k] = 1; if k >= 8 { break; } k++; }",
        "var k = 0; loop { if k < 8 {} else { x[k] = 1; break; } k++; }",
        "var k = 0; loop { if k >= 8 { break; } continuing { k++; x[k] = 1; } }",
    ],
)
def test_an_index_that_only_seems_to_be_in_bounds_is_clamped(statement):
    assert is_clamped(statement)


# Loop bounds.


def is_bounded(loop, **options):
    """Whether a branch leaves the loop when the high word of a count runs out."""
    branches = Listing(loop, **options).find("BranchConditional")
    return any(re.search(r"INotEqual\(ISub\(Load\(iterations_high.*, 0\)", b) for b in branches)


@pytest.mark.parametrize(
    "loop",
    [
        "while io.i > 0 {}",
        "loop { continuing { break if io.i > 0; } }",
        "for (var k = 0; k <= i; k++) {}",
        "for (var k = 0; k < i; k += 2) {}",
        "for (var k = 0; k < 8; k += i) {}",
        "for (var k = 0; k < 8; k += 0) {}",
        "for (var k = 0; k != 7; k += 2) {}",
        "for (var k = 0; k != io.i; k++) {}",
        "for (var k = 0; k <= 2147483647; k++) {}",
        "for (var k = 0u; k < 4294967295; k += 2) {}",
        "for (var k = 8u; k >= 0; k--) {}",
        "for (var k = 0f; k < f; k += 1) {}",
        "for (var k = 0; k < 8; k++) { k -= i; }",
        "for (var k = 0; k < 8; k++) { touch(&k); }",
        "for (var k = 0; k < 8; k = i + 1) {}",
        "for (io.i = 0; io.i < 8; io.i++) {}",
        "var k = 0; while k < 8 { if i > 0 { k++; } }",
        "var k = 0; while k < 8 { if i > 0 { continue; } k++; }",
        "var k = 0; while k < 8 { switch i { default { continue; } case 1 {} } k++; }",
        "var k = 0; let first = k; while first < 8 { k++; }",
        "var k = 0; let first = k; while k < 8 { k = first + 1; }",
        "loop { var k = 0; if k >= 8 { break; } k++; }",
    ],
)
def test_a_loop_that_might_not_end_is_bounded(loop):
    assert is_bounded(loop)
    assert not is_bounded(loop, disable_loop_bounding=True)


@pytest.mark.parametrize(
    "loop",
    [
        "for (var k = 0; k < 8; k++) { if i > 0 { continue; } }",
        "for (var k = i; k < io.i; k++) {}",
        "for (var k = u; k > 0; k--) {}",
        "for (var k = 8; k >= 0; k -= 3) {}",
        "for (var k = u; 100 > k; k += 64) {}",
        "for (var k = i; k != 8; k++) {}",
        "var k = 0; while k < 8 { for (var j = 0; j < k; j++) { continue; } k++; }",
        "var k = 0; loop { if k >= i { break; } continuing { k++; } }",
    ],
)
def test_a_counted_loop_is_not_bounded(loop):
    assert not is_bounded(loop)


# Arithmetic.

NEVER_ZERO = "Select(IEqual(u, 0), 1, u)"
NEVER_OVERFLOWING = (
    "Select(LogicalOr(IEqual(i, 0), LogicalAnd(IEqual(k, -2147483648), IEqual(i, -1))), 1, i)"
)


@pytest.mark.parametrize(
    ("expression", "instructions"),
    [
        ("9 / u", f"UDiv(9, {NEVER_ZERO})"),
        ("9 % u", f"UMod(9, {NEVER_ZERO})"),
        ("k / i", f"SDiv(k, {NEVER_OVERFLOWING})"),
        ("k % i", f"Bitcast(ISub(Bitcast(k), IMul(Bitcast(SDiv(k, {NEVER_OVERFLOWING})), "),
        ("u / 3", "UDiv(u, 3)"),
        ("v / vec3(2, 3, -4)", "SDiv(v, vec(2, 3, -4))"),
        ("i / -1", "SDiv(i, Select(LogicalOr(IEqual(-1, 0), LogicalAnd(IEqual(i, -2147483648), "),
        ("i % 3", "Bitcast(ISub(Bitcast(i), IMul(Bitcast(SDiv(i, 3)), 3)))"),
        ("(i & 7) % -3", "Bitcast(ISub("),
        ("(i & 7) % 3", "SRem(BitwiseAnd(i, 7), 3)"),
        ("i << u", "Bitcast(ShiftLeftLogical(Bitcast(i), BitwiseAnd(u, 31)))"),
        ("i >> (u & 63)", "ShiftRightArithmetic(i, BitwiseAnd(BitwiseAnd(u, 63), 31))"),
        ("u >> (u % 32)", "ShiftRightLogical(u, UMod(u, 32))"),
        ("u << 3", "ShiftLeftLogical(u, 3)"),
        ("i32(f)", "ConvertFToS(NClamp(f, -2.14748365e+09, 2.14748352e+09))"),
        ("u32(f)", "ConvertFToU(NClamp(f, 0, 4.29496704e+09))"),
        ("i32(f16(f))", "ConvertFToS(NClamp(FConvert(f), -0x1.ffcp+15, 0x1.ffcp+15))"),
        (
            "extractBits(i, u, 9)",
            "BitFieldSExtract(i, UMin(u, 32), UMin(9, ISub(32, UMin(u, 32))))",
        ),
        ("insertBits(i, k, 9, u)", "BitFieldInsert(i, k, UMin(9, 32), UMin(u, ISub(32, UMin(9, "),
        ("extractBits(u, 8, u & 15)", "BitFieldUExtract(u, 8, BitwiseAnd(u, 15))"),
        ("clamp(k, i, 9)", "SMin(SMax(k, i), 9)"),
        ("clamp(f, f, 9)", "NMin(NMax(f, f), 9)"),
        ("clamp(k, 1, 9)", "SClamp(k, 1, 9)"),
        ("smoothstep(1, 0, f)", "FMul(FMul(NClamp(FDiv(FSub(f, 1), FSub(0, 1)), 0, 1), "),
        ("pack2x16unorm(vec2(f))", "PackUnorm2x16(FDiv(Floor(FAdd(FMul(NClamp("),
    ],
)
def test_operands_are_guarded_only_where_spirv_is_undefined(expression, instructions):
    [store] = Listing(f"let k = io.i; var result = {expression};").find("Store")
    assert store.startswith(f"Store(result, {instructions}")


# Memory that invocations share.

DEVICE_SCOPE, WORKGROUP_SCOPE, RELAXED = 1, 2, 0
ACQUIRE_RELEASE, BUFFER_MEMORY, WORKGROUP_MEMORY, IMAGE_MEMORY = 0x8, 0x40, 0x100, 0x800


def barrier(memory):
    return f"ControlBarrier({WORKGROUP_SCOPE}, {WORKGROUP_SCOPE}, {ACQUIRE_RELEASE | memory})"


def test_each_barrier_orders_its_own_memory():
    listing = Listing("workgroupBarrier(); storageBarrier(); textureBarrier();")
    memories = [WORKGROUP_MEMORY, BUFFER_MEMORY, IMAGE_MEMORY]
    assert listing.find("ControlBarrier") == [barrier(memory) for memory in memories]


@pytest.mark.parametrize(
    ("type", "load"),
    [("u32", "Load(x)"), ("atomic<u32>", f"AtomicLoad(x, {WORKGROUP_SCOPE}, {RELAXED})")],
)
def test_a_uniform_load_lies_between_barriers(type, load):
    body, declaration = "io.u = workgroupUniformLoad(&x);", f"{WORKGROUP} x: {type};"
    listing = Listing(body, declaration, disable_workgroup_init=True)
    found = listing.find("ControlBarrier", "Load", "AtomicLoad")
    assert found[-3:] == [barrier(WORKGROUP_MEMORY), load, barrier(WORKGROUP_MEMORY)]


@pytest.mark.parametrize(("var", "scope"), [(STORAGE, DEVICE_SCOPE), (WORKGROUP, WORKGROUP_SCOPE)])
def test_atomics_are_relaxed_and_reach_whoever_shares_the_memory(var, scope):
    body = "atomicAdd(&x, u); atomicStore(&x, u); _ = atomicCompareExchangeWeak(&x, 7, u);"
    listing = Listing(body, f"{var} x: atomic<u32>;", disable_workgroup_init=True)
    found = listing.find("AtomicIAdd", "AtomicStore", "AtomicCompareExchange")
    endings = [f"{scope}, {RELAXED}, u)"] * 2 + [f"{scope}, {RELAXED}, {RELAXED}, u, 7)"]
    assert [call[-len(end) :] for call, end in zip(found, endings, strict=True)] == endings


@pytest.mark.parametrize("var", [STORAGE, WORKGROUP])
def test_half_a_word_is_stored_atomically(var):
    body = "*bufferView<f16>(&x, u) = f16(f);"
    listing = Listing(body, f"{var} x: buffer<64>;", disable_workgroup_init=True)
    writes = listing.find("Store", "AtomicAnd", "AtomicOr")
    assert [write.partition("(")[0] for write in writes] == ["AtomicAnd", "AtomicOr"]


def test_workgroup_memory_is_zeroed_in_shares_before_a_barrier():
    arguments = ("io.u = x[0];", f"{WORKGROUP} x: array<u32, 99>;")
    assert Listing(*arguments).find("Store", "ControlBarrier")[:4] == [
        "Store(index, Load(local_invocation_index))",
        "Store(AccessChain(x, Load(index)), 0)",
        "Store(index, IAdd(Load(index), 4))",
        barrier(WORKGROUP_MEMORY),
    ]
    listing = Listing(*arguments, disable_workgroup_init=True)
    assert len(listing.find("Store", "ControlBarrier")) == 1


@pytest.mark.parametrize("var", [STORAGE, WORKGROUP])
def test_a_component_is_stored_without_its_neighbours(var):
    listing = Listing("x[u] = i;", f"{var} x: vec4i;", disable_workgroup_init=True)
    [store] = listing.find("Store")
    assert store.endswith("UMin(u, 3)), i)")


def test_stores_go_around_padding():
    declarations = f"struct S {{ a: u32, m: mat2x3f }} {STORAGE} x: S;"
    stores = Listing("x = S();", declarations).find("Store")
    paths = [re.search(r"AccessChain\(x, (.*?)\)", store)[1] for store in stores]
    assert paths == ["0", "1, 0", "1, 1"]


def test_variables_are_zeroed_where_they_are_declared():
    listing = Listing("for (; io.i > 0;) { var x: u32; io.u = x + p; }", "var<private> p: u32;")
    order = listing.find("LoopMerge", "Store")
    assert "Store(x, 0)" in order[[step.startswith("LoopMerge") for step in order].index(True) :]
    assert "Variable(Private, 0)" in listing.find("Variable")


def test_returns_are_merged_only_if_invocations_act_together():
    early = """
        fn early(k: i32) -> i32 {
            if k == 0 { return 1; }
            while io.i > 0 { switch k { case 1 { return 2; } default {} } }
            return 3;
        }"""
    assert len(Listing("io.i = early(i);", early).find("ReturnValue")) == 3
    assert len(Listing("io.i = early(i); workgroupBarrier();", early).find("ReturnValue")) == 1
