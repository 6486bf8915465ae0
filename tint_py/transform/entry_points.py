"""Wraps each entry point in a function that moves its inputs and outputs through variables."""

from __future__ import annotations

from tint_py.core import arithmetic, types
from tint_py.core.builtin_values import FRAGMENT, VERTEX, builtin_value
from tint_py.core.constants import Value, number, u32
from tint_py.core.options import Options
from tint_py.core.types import (
    F16_KIND,
    F32,
    F32_KIND,
    INPUT,
    OUTPUT,
    U32,
    VOID,
    StageIO,
    Struct,
    Type,
)
from tint_py.ir import nodes as ir
from tint_py.ir.builder import Builder


def wrap_entry_points(module: ir.Module, options: Options) -> None:
    functions: list[ir.Function] = []
    for function in module.functions:
        functions.append(function)
        if function.stage and (function.parameters or function.result is not VOID):
            functions.append(_Wrapper(module, options, function).build())
    module.functions = functions


def _builtin_io(name: str) -> StageIO:
    io = StageIO()
    io.builtin = name
    return io


class _Wrapper(Builder):
    def __init__(self, module: ir.Module, options: Options, inner: ir.Function) -> None:
        Builder.__init__(self, module, ir.Function(inner.name, VOID, inner.position))
        self.options = options
        self.inner = inner
        self.stage = inner.stage
        self.builtin_inputs: dict[str, Value] = {}

    def build(self) -> ir.Function:
        inner, outer = self.inner, self.function
        outer.stage, outer.workgroup_size = inner.stage, inner.workgroup_size
        outer.callees[inner] = None
        result = self.add(
            ir.Call(inner, [self.read(p.name, p.type, p.io) for p in inner.parameters])
        )
        if inner.result is not VOID:
            self.write("value", result, inner.result_io)
        if self.stage == VERTEX:
            # Vulkan leaves the size of points undefined unless the shader writes it.
            point_size = self.declare("vertex_point_size", F32, OUTPUT, _builtin_io("point_size"))
            self.store(point_size, number(F32, 1))
        inner.name, inner.stage, inner.workgroup_size = inner.name + "_inner", "", []
        inner.result_io = None
        for parameter in inner.parameters:
            parameter.io = None
        return outer

    def declare(self, name: str, type: Type, direction: str, io: StageIO) -> ir.Place:
        is_mask = io.builtin == "sample_mask"  # Vulkan's is an array of words.
        if type.kind == F16_KIND and not self.options.use_storage_input_output_16:
            type = types.vector(F32_KIND, type.width)
        variable = ir.Variable(
            name, self.module.types.array(U32, 1) if is_mask else type, direction
        )
        variable.io = self.effective_io(io, type, direction)
        if io.builtin:
            known = builtin_value(io.builtin, self.stage, direction)
            variable.spirv_builtin = known.spirv_name if known else "PointSize"
        self.function.interface.append(self.module.add_variable(variable))
        return ir.whole(variable).then(u32(0), U32) if is_mask else ir.whole(variable)

    def effective_io(self, declared: StageIO, type: Type, direction: str) -> StageIO:
        """WGSL allows attributes where they have no effect, and Vulkan does not."""
        io = _builtin_io(declared.builtin)
        io.location, io.blend_src, io.depth_mode = (
            declared.location,
            declared.blend_src,
            declared.depth_mode,
        )
        io.invariant = declared.invariant and direction == OUTPUT
        if self.stage == (VERTEX if direction == OUTPUT else FRAGMENT):
            io.interpolation, io.sampling = declared.interpolation, declared.sampling
            if direction == INPUT and types.is_integer(type.kind):
                io.interpolation = "flat"  # Even for a built-in.
        return io

    def read(self, name: str, type: Type, io: StageIO | None) -> Value:
        if io is None:
            assert isinstance(type, Struct)
            return self.construct(type, [self.read(m.name, m.type, m.io) for m in type.members])
        if not io.builtin:
            return self.convert(self.load(self.declare(name, type, INPUT, io)), type)
        if io.builtin not in self.builtin_inputs:
            if io.builtin == "workgroup_index":
                value = self.linear_index("workgroup_id", [1, 1, 1])
            elif io.builtin == "global_invocation_index":
                value = self.linear_index("global_invocation_id", self.inner.workgroup_size)
            else:
                value = self.load(self.declare(name, type, INPUT, io))
            self.builtin_inputs[io.builtin] = value
        return self.builtin_inputs[io.builtin]

    def linear_index(self, id_name: str, per_workgroup: list[int]) -> Value:
        type = types.vector(types.U32_KIND, 3)
        x, y, z = self.components(self.read(id_name, type, _builtin_io(id_name)))
        workgroups = self.read("num_workgroups", type, _builtin_io("num_workgroups"))
        grid = self.binary("*", workgroups, arithmetic.from_ints(type, per_workgroup))
        row = self.binary("+", y, self.binary("*", z, self.component(grid, 1)))
        return self.binary("+", x, self.binary("*", row, self.component(grid, 0)))

    def write(self, name: str, value: Value, io: StageIO | None) -> None:
        if io is None:
            assert isinstance(value.type, Struct)
            for index, member in enumerate(value.type.members):
                self.write(member.name, self.component(value, index), member.io)
            return
        if io.builtin == "position" and self.options.flip_y:
            value = self.binary(
                "*", value, arithmetic.from_floats(value.type, [1.0, -1.0, 1.0, 1.0])
            )
        elif io.builtin == "frag_depth":
            # WebGPU clamps it. Vulkan leaves a depth beyond 0 and 1 undefined.
            value = self.apply("saturate", [value])
        place = self.declare(name, value.type, OUTPUT, io)
        self.store(place, self.convert(value, place.type))
