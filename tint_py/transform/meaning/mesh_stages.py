"""Ends a task or a mesh entry point, once the shader's own code has returned.

A mesh shader fills a workgroup variable, and a target wants each output in an array of its own:

    workgroupBarrier();
    let vertex_count = min(out.vertex_count, 64);     // And likewise for the primitives.
    set_mesh_counts(vertex_count, primitive_count);
    for (var i = local_invocation_index; i < vertex_count; i += 32) {
        position[i] = out.vertices[i].position;
    }

A count past its array, or an index past the count of vertices, is undefined on a device. So each is
clamped. A task shader's grid that is past what every device takes is made empty, as wgpu makes it.
"""

from __future__ import annotations

import math

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import (
    AND,
    DIVIDE,
    GREATER,
    LESS,
    LESS_EQUAL,
    MULTIPLY,
    SUBTRACT,
)
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import FALSE, TRUE, Value, number, u32, zero
from tint_py.core.language import builtin_values as values
from tint_py.core.language.builtin_values import BuiltinValue, StageIO
from tint_py.core.language.memory import OUTPUT
from tint_py.core.typesystem import types
from tint_py.core.typesystem.meshes import TOPOLOGIES, MeshShape
from tint_py.core.typesystem.types import F32, U32, VOID, Array, Struct
from tint_py.ir import native
from tint_py.ir import nodes as ir
from tint_py.transform.meaning.stage_values import StageValues

# The least that Vulkan allows `maxMeshWorkGroupCount` and `maxMeshWorkGroupTotalCount` to be.
MOST_ALONG_AN_AXIS: Final = 65535
MOST_IN_A_GRID: Final = 1 << 22


def launch_meshes(b: StageValues, grid: Value, payload: ir.Variable) -> None:
    x, y, z = b.components(grid)
    longest = b.apply(fn.MAX, b.apply(fn.MAX, x, y), z)
    # Within the first limit, x * y cannot overflow. The whole product could, so this divides.
    layer = b.binary(DIVIDE, u32(MOST_IN_A_GRID), b.apply(fn.MAX, z, u32(1)))
    fits = b.binary(
        AND,
        b.with_number(LESS_EQUAL, longest, MOST_ALONG_AN_AXIS),
        b.binary(LESS_EQUAL, b.binary(MULTIPLY, x, y), layer),
    )
    sizes = [b.apply(fn.SELECT, zero(U32), size, fits) for size in (x, y, z)]
    b.add(native.LaunchMeshes(tuple(sizes), ir.whole(payload)))


def write_mesh(b: StageValues, output: ir.Variable) -> None:
    _MeshWriter(b, output).run()


class _MeshWriter:
    def __init__(self, b: StageValues, output: ir.Variable) -> None:
        self.b = b
        self.output = output
        self.shape = MeshShape(output.type)
        index = values.LOCAL_INVOCATION_INDEX
        self.invocation = b.read(index.name, U32, StageIO(index))
        self.last_vertex: Value = u32(0)

    def part(self, builtin: BuiltinValue) -> ir.Place:
        index = self.shape.members[builtin]
        return ir.whole(self.output).then(u32(index), types.component_type(self.output.type, index))

    def count(self, builtin: BuiltinValue, array: Array) -> Value:
        return self.b.apply(fn.MIN, self.b.load(self.part(builtin)), u32(array.count))

    def run(self) -> None:
        b, shape = self.b, self.shape
        b.builtin(fn.WORKGROUP_BARRIER, VOID)
        vertices = self.count(values.VERTEX_COUNT, shape.vertices)
        primitives = self.count(values.PRIMITIVE_COUNT, shape.primitives)
        # With no vertices, no index is in bounds.
        primitives = b.apply(fn.SELECT, u32(0), primitives, b.with_number(GREATER, vertices, 0))
        b.add(native.SetMeshCounts(vertices, primitives))
        self.last_vertex = b.with_number(SUBTRACT, vertices, 1)
        self.copy(values.VERTICES, shape.vertices, shape.vertex, vertices)
        self.copy(values.PRIMITIVES, shape.primitives, shape.primitive, primitives)

    def copy(self, part: BuiltinValue, array: Array, element: Struct, count: Value) -> None:
        b = self.b
        body, index = b.counted_loop(
            self.invocation, array.count, math.prod(b.inner.workgroup_size)
        )
        with b.inside(body):
            b.break_unless(b.binary(LESS, index, count))
            for position, member in enumerate(element.members):
                assert member.io is not None
                place = self.part(part).then(index, element).then(u32(position), member.type)
                value = self.mended(b.load(place), member.io)
                self.write(member.name, member.io, array, index, value)
            if part is values.VERTICES and self.shape.topology() == "points":
                self.write("point_size", StageIO(values.POINT_SIZE), array, index, number(F32, 1))

    def mended(self, value: Value, io: StageIO) -> Value:
        b = self.b
        if io.builtin in TOPOLOGIES:
            return b.apply(fn.MIN, value, b.splat(self.last_vertex, value.type.width))
        if io.builtin is values.POSITION and b.options.flip_y:
            flip = arithmetic.from_floats(value.type, [1.0, -1.0, 1.0, 1.0])
            return b.binary(MULTIPLY, value, flip)
        return value

    def write(self, name: str, io: StageIO, array: Array, index: Value, value: Value) -> None:
        b = self.b
        outputs = b.declare(name, b.shader.types.array(value.type, array.count), OUTPUT, io)
        type = types.component_type(outputs.type, 0)
        if io.builtin is not values.CULL_PRIMITIVE:
            b.store(outputs.then(index, type), b.convert(value, type))
            return
        b.store(outputs.then(index, type), FALSE)  # Lavapipe aborts on any but a constant.
        with b.when(value):
            b.store(outputs.then(index, type), TRUE)
