"""Composites copied among the address spaces, against offsets that are worked out here."""

import itertools
import random
from typing import NamedTuple

import numpy as np
import pytest

UNTOUCHED = 0xDEAD


class Layout(NamedTuple):
    """Memory is counted in 16-bit halves. `data` lists those that are not padding."""

    name: str
    size: int
    align: int
    data: list
    element: "Layout | None" = None
    count: int = 0
    members: tuple = ()
    declarations: str = ""


def round_up(multiple, number):
    return -(-number // multiple) * multiple


def scalar(name):
    size = 1 if name == "f16" else 2
    return Layout(name, size, size, list(range(size)))


def array(element, count, name=None):
    stride = round_up(element.align, element.size)
    data = [i * stride + half for i in range(count) for half in element.data]
    name = name or f"array<{element.name}, {count}>"
    return Layout(
        name, count * stride, element.align, data, element, count, (), element.declarations
    )


def vector(count, name):
    layout = array(scalar(name), count, f"vec{count}<{name}>")
    return layout._replace(align=layout.align * (2 if count == 2 else 4))


def matrix(columns, rows, name):
    return array(vector(rows, name), columns, f"mat{columns}x{rows}<{name}>")


def struct(name, *members):
    """A member is a layout, or a tuple that adds its `@align` and `@size` in halves."""
    members = [(m, m.align, m.size) if isinstance(m, Layout) else m for m in members]
    data, end, text = [], 0, ""
    for index, (member, align, size) in enumerate(members):
        offset = round_up(align, end)
        data, end = data + [offset + half for half in member.data], offset + size
        text += f"@align({2 * align}) " * (align != member.align)
        text += f"@size({2 * size}) " * (size != member.size) + f"m{index}: {member.name}, "
    layouts, aligns, _ = zip(*members, strict=True)
    declarations = "".join(m.declarations for m in layouts) + f"struct {name} {{ {text}}}\n"
    return Layout(
        name, round_up(max(aligns), end), max(aligns), data, None, 0, layouts, declarations
    )


SCALARS = [scalar(name) for name in ("f16", "f32", "i32", "u32")]
VECTORS = [vector(n, name) for name in ("f16", "f32", "u32") for n in (2, 3, 4)]
MATRICES = [matrix(*m) for m in itertools.product((2, 3, 4), (2, 3, 4), ("f16", "f32"))]


def random_layout(choose, names, depth, has_arrays):
    if depth == 0:
        return choose.choice(choose.choice([SCALARS, SCALARS, VECTORS, VECTORS, MATRICES]))
    parts = [
        random_layout(choose, names, choose.randrange(depth), has_arrays)
        for _ in range(choose.randint(1, 3))
    ]
    if has_arrays and choose.random() < 0.4:
        return array(parts[0], choose.choice([1, 2, 3, 5]))
    padded = [
        (part, part.align * choose.choice([1, 1, 1, 2, 4]), part.size + choose.choice([0, 0, 1, 6]))
        for part in parts
    ]
    return struct(next(names), *padded)


def copy_whole(target, source, layout):
    return f"{target} = {source};"


def copy_by_member(target, source, layout, depth=0):
    """Down to the scalars, with indices that the compiler cannot know."""
    if layout.element:
        i = f"i{depth}"
        inner = copy_by_member(f"{target}[{i}]", f"{source}[{i}]", layout.element, depth + 1)
        return f"for (var {i} = zero; {i} < zero + {layout.count}; {i}++) {{ {inner} }}"
    parts = [
        copy_by_member(f"{target}.m{index}", f"{source}.m{index}", member, depth)
        for index, member in enumerate(layout.members)
    ]
    return " ".join(parts) or copy_whole(target, source, layout)


def shader(declarations, statements):
    return f"""
        enable f16;
        {declarations}
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {{
            let zero = id.x;
            {statements}
        }}"""


def contents(layout):
    """Halves that all differ, and that make normal numbers of either float type."""
    return np.arange(0x3C00, 0x3C00 + layout.size, dtype=np.uint16)


def blank(layout):
    return np.full(round_up(2, layout.size), UNTOUCHED, np.uint16)


def copies(layout, count):
    """What an array holds after each element is assigned `contents`."""
    expected = blank(array(layout, count))
    expected[array(layout, count).data] = np.tile(contents(layout)[layout.data], count)
    return expected


def check_reads(compute, layouts, space):
    """Copy a buffer of each layout to storage, whole and by member."""
    declarations, statements, buffers = "", "", []
    for index, layout in enumerate(layouts):
        source, target = f"source{index}", f"target{index}"
        declarations += f"""
            {layout.declarations}
            @group(0) @binding({2 * index}) var<{space}> {source}: {layout.name};
            @group(0) @binding({2 * index + 1})
            var<storage, read_write> {target}: array<{layout.name}, 2>;"""
        statements += copy_whole(f"{target}[0]", source, layout)
        statements += copy_by_member(f"{target}[1]", source, layout)
        # Lavapipe reads uniforms by the word, so it needs the last one whole.
        buffers += [np.resize(contents(layout), round_up(2, layout.size)), blank(array(layout, 2))]
    uniform = range(0, len(buffers), 2) if space == "uniform" else ()
    results = compute(shader(declarations, statements), *buffers, uniform=uniform)
    for layout, actual in zip(layouts, results[1::2], strict=True):
        assert actual.tolist() == copies(layout, 2).tolist(), layout.declarations + layout.name


@pytest.mark.parametrize("first", range(0, 31, 8))
def test_uniforms_of_each_basic_type(compute, first):
    check_reads(compute, (SCALARS + VECTORS + MATRICES)[first : first + 8], "uniform")


@pytest.mark.parametrize("first", range(0, 31, 8))
def test_uniform_arrays_of_each_basic_type(compute, first):
    elements = (SCALARS + VECTORS + MATRICES)[first : first + 8]
    check_reads(compute, [array(element, 3) for element in elements], "uniform")


@pytest.mark.parametrize("space", ["uniform", "storage"])
@pytest.mark.parametrize("seed", range(4))
def test_random_layouts(compute, space, seed):
    choose, names = random.Random(seed), (f"S{n}" for n in itertools.count())
    check_reads(compute, [random_layout(choose, names, 3, True) for _ in range(6)], space)


@pytest.mark.parametrize("seed", range(8))
def test_immediate_data(compute, seed):
    choose, names = random.Random(seed), (f"S{n}" for n in itertools.count())
    layouts = (random_layout(choose, names, seed % 3, False) for _ in itertools.count())
    layout = next(layout for layout in layouts if layout.size <= 64)  # Vulkan promises 128 bytes.
    declarations = f"""
        {layout.declarations}
        var<immediate> source: {layout.name};
        @group(0) @binding(0) var<storage, read_write> copies: array<{layout.name}, 2>;"""
    statements = "copies[0] = source;" + copy_by_member("copies[1]", "source", layout)
    data = np.resize(contents(layout), round_up(2, layout.size)).tobytes()
    [actual] = compute(shader(declarations, statements), blank(array(layout, 2)), immediate=data)
    assert actual.tolist() == copies(layout, 2).tolist()


INNER = struct("Inner", vector(3, "f16"), scalar("f16"), matrix(2, 3, "f32"), scalar("i32"))
NESTED = struct("Nested", scalar("f16"), array(INNER, 2), array(scalar("u32"), 5))
BYTES = 2 * NESTED.size + 16
# How to declare an `X` in each place, and name it.
VIEW = "(*bufferView<Nested>(&X, zero + 16))"
READ_ONLY = {
    "uniform": ("@group(0) @binding(2) var<uniform> X: Nested;", "X"),
    "uniform view": (f"@group(0) @binding(2) var<uniform> X: buffer<{BYTES}>;", VIEW),
    "value": ("", "X"),
}
WRITABLE = {
    "function": ("", "X"),
    "private": ("var<private> X: Nested;", "X"),
    "workgroup": ("var<workgroup> X: Nested;", "X"),
    "workgroup view": (f"var<workgroup> X: buffer<{BYTES}>;", VIEW),
    "storage": ("@group(0) @binding(2) var<storage, read_write> X: Nested;", "X"),
    "storage view": ("@group(0) @binding(2) var<storage, read_write> X: buffer;", VIEW),
}


@pytest.mark.parametrize("copy", [copy_whole, copy_by_member])
@pytest.mark.parametrize("place", READ_ONLY | WRITABLE)
def test_nested_structures_are_copied_to_every_place(compute, place, copy):
    declared, source = (text.replace("X", "source") for text in (READ_ONLY | WRITABLE)[place])
    declarations = f"""
        {NESTED.declarations}
        @group(0) @binding(0) var<storage> original: Nested;
        @group(0) @binding(1) var<storage, read_write> copies: array<Nested>;
        @group(0) @binding(3) var<storage, read_write> bytes: buffer;
        var<private> in_private: Nested;
        var<workgroup> in_workgroup: Nested;
        {declared}"""
    statements = {"function": "var source: Nested;", "value": "let source = original;"}.get(
        place, ""
    )
    if place in WRITABLE:
        statements += f"{source} = original;"
    statements += "var in_function: Nested;" + copy("copies[zero]", source, NESTED)
    for index, target in enumerate(["in_function", "in_private", "in_workgroup"], 1):
        statements += copy(target, source, NESTED) + f"copies[zero + {index}] = {target};"
    statements += copy(VIEW.replace("X", "bytes"), source, NESTED)

    start = np.full(8, UNTOUCHED, np.uint16)
    own = np.concatenate([start[: 8 * ("view" in place)], contents(NESTED)])
    _, actual, _, viewed = compute(
        shader(declarations, statements),
        contents(NESTED),
        blank(array(NESTED, 4)),
        own if place in READ_ONLY else np.zeros_like(own),
        np.concatenate([start, blank(NESTED)]),
        uniform=[2] if "uniform" in place else [],
    )
    assert actual.tolist() == copies(NESTED, 4).tolist()
    assert viewed.tolist() == [*start, *copies(NESTED, 1)]
