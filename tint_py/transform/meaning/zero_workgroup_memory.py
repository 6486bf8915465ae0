"""Starts each compute entry point by zeroing its workgroup memory, shared out among invocations.

    var<workgroup> total: u32;  var<workgroup> tile: array<f32, 100>;

with a workgroup of 64 becomes, before the entry point's own code,

    if local_invocation_index < 1 { total = 0; }
    for (var i = local_invocation_index; i < 100; i += 64) { tile[i] = 0; }
    workgroupBarrier();

WGSL § "`var` Declarations" has such memory start as zero.
"""

from __future__ import annotations

import math

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import DIVIDE, LESS, REMAINDER
from tint_py.core.evaluation.constants import Composite, Value, u32, zero
from tint_py.core.language.builtin_values import LOCAL_INVOCATION_INDEX, StageIO
from tint_py.core.native import i64
from tint_py.core.options import Options
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.types import U32, VOID, Array, Atomic, Buffer, Struct, Type
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.ir.builder import Builder

# A path to something that one store zeroes: a member's index, or None for every element.
Path = list[int | None]


def zero_workgroup_memory(shader: ir.Shader, options: Options) -> None:
    shader.established |= guarantees.ZEROED_WORKGROUP
    if options.disable_workgroup_init:
        return
    for entry in shader.entry_points():
        variables = {
            v: None for function in ir.reachable(entry) for v in function.workgroup_variables
        }
        if variables:
            _zero(Builder(shader, entry), list(variables))


def _zero(b: Builder, variables: list[ir.Variable]) -> None:
    entry = b.function
    invocation = ir.Parameter(LOCAL_INVOCATION_INDEX.name, U32, StageIO(LOCAL_INVOCATION_INDEX))
    entry.add_parameter(invocation)
    invocations = math.prod(entry.workgroup_size)
    # Everything with the same number of elements shares a loop.
    by_count: dict[int, list[tuple[ir.Variable, Path]]] = {}
    for variable in variables:
        root = _as_words(b, variable) if isinstance(variable.type, Buffer) else variable
        _collect(b, root, root.type, [], 1, by_count)
    b.block = []
    for count, leaves in by_count.items():
        index: Value = invocation
        if count > invocations:
            body, index = b.counted_loop(invocation, count, invocations)
            scope = b.inside(body)
        else:
            scope = b.when(b.binary(LESS, invocation, u32(count)))
        with scope:
            for root, path in leaves:
                _store_zero(b, root, path, index, count)
    b.builtin(fn.WORKGROUP_BARRIER, VOID)
    entry.body = b.block + entry.body


def _as_words(b: Builder, buffer: ir.Variable) -> ir.Variable:
    words = b.shader.types.array(U32, (buffer.type.size + 3) // 4)
    return ir.View(words, buffer, Composite(types.vector(U32_KIND, 2), [u32(0), u32(words.size)]))


def _collect(
    b: Builder,
    root: ir.Variable,
    type: Type,
    path: Path,
    count: int,
    by_count: dict[int, list[tuple[ir.Variable, Path]]],
) -> None:
    if isinstance(type, Array):
        _collect(b, root, type.element, [*path, None], i64(count) * type.count, by_count)
    elif isinstance(type, Struct) and (type.has_array or type.has_atomic):
        for index, member in enumerate(type.members):
            _collect(b, root, member.type, [*path, index], count, by_count)
    else:
        b.spend(len(path))
        by_count.setdefault(count, []).append((root, path))


def _store_zero(b: Builder, root: ir.Variable, path: Path, linear: Value, count: int) -> None:
    """`linear`, which is below `count`, numbers the elements of all the arrays on the path."""
    place = ir.whole(root)
    inner = count  # The elements under one index of the current array.
    for member in path:
        type = place.type
        if member is not None:
            place = place.then(u32(member), types.component_type(type, member))
            continue
        assert isinstance(type, Array)
        is_outermost = inner == count
        inner = i64(inner) // type.count
        index = linear if inner == 1 else b.with_number(DIVIDE, linear, inner)
        place = place.then(
            index if is_outermost else b.with_number(REMAINDER, index, type.count), type.element
        )
    place.is_in_bounds = True
    if isinstance(place.type, Atomic):
        b.add(ir.PointerCall(fn.ATOMIC_STORE, VOID, place, (zero(place.type.element),)))
    else:
        b.store(place, zero(place.type))
