"""Zeroes workgroup memory in WGSL's own text, since wgpu's C library leaves it as it finds it."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from tint_py.core.language import memory
from tint_py.core.language.builtin_values import LOCAL_INVOCATION_INDEX
from tint_py.core.typesystem.types import Array, Atomic, Struct, Type
from tint_py.ir import nodes as ir


def with_zeroing(text: str, shader: ir.Shader) -> str:
    """`text` has the shader's one entry point, as we write it."""
    (entry,) = shader.entry_points()
    shared = [variable for variable in shader.variables if variable.space is memory.WORKGROUP]
    if not shared:
        return text
    fresh = "zero_workgroup"
    while fresh in text:
        fresh += "_x"
    step = math.prod(entry.workgroup_size)
    lines = [line for each in shared for line in _zeroed(each.name, each.type, fresh, step)]
    index = _local_index(entry)
    parameter = "" if index else f"@builtin(local_invocation_index) {fresh}_index: u32, "
    call = f" {fresh}_memory({index or fresh + '_index'});"
    text = re.sub(rf"(\bfn {entry.name}\()([^{{]*\{{)", rf"\1{parameter}\2{call}", text)
    return "\n".join([text, f"fn {fresh}_memory({fresh}: u32) {{", *lines, "workgroupBarrier(); }"])


def _local_index(entry: ir.Function) -> str:
    """How the entry point names it, if it takes it already."""
    for parameter in entry.parameters:
        named = [(parameter.name, parameter.io)]
        if isinstance(parameter.type, Struct):
            named = [(f"{parameter.name}.{each.name}", each.io) for each in parameter.type.members]
        for name, io in named:
            if io is not None and io.builtin is LOCAL_INVOCATION_INDEX:
                return name
    return ""


def _zeroed(place: str, type: Type, index: str, step: int) -> Iterator[str]:
    """With a `step`, the invocations share out an array. With 0, this one does all of it."""
    if isinstance(type, Array):
        i, first = f"{index}_{type.depth}", index if step else "0u"
        yield f"for (var {i} = {first}; {i} < {type.count}; {i} += {step or 1}) {{"
        yield from _zeroed(f"{place}[{i}]", type.element, index, 0)
        yield "}"
    elif isinstance(type, Struct):
        for member in type.members:
            yield from _zeroed(f"{place}.{member.name}", member.type, index, step)
    else:
        is_atomic = isinstance(type, Atomic)
        store = f"atomicStore(&{place}, 0);" if is_atomic else f"{place} = {type.name}();"
        yield f"if {index} == 0 {{ {store} }}" if step else store
