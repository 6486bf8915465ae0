"""Wraps each entry point in a function that moves its inputs and outputs through variables.

    @fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f { ... }

becomes

    @location(0) var<input> uv: vec2f;
    @location(0) var<output> value: vec4f;
    fn main_inner(uv: vec2f) -> vec4f { ... }
    @fragment fn main() { value = main_inner(uv); }

One that returns nothing needs no wrapper, and loads its inputs itself. On the way, the values
become WebGPU's: indices that no target has are worked out, and depth is clamped.
"""

from __future__ import annotations

from collections.abc import Callable

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import ADD, MULTIPLY, SUBTRACT
from tint_py.core.builtins.predeclared import PREDECLARED_TYPES
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Value
from tint_py.core.language.builtin_values import (
    FRAG_DEPTH,
    GLOBAL_INVOCATION_ID,
    GLOBAL_INVOCATION_INDEX,
    NUM_WORKGROUPS,
    POSITION,
    SAMPLE_INDEX,
    WORKGROUP_ID,
    WORKGROUP_INDEX,
    BuiltinValue,
    StageIO,
)
from tint_py.core.language.memory import INPUT, OUTPUT, AddressSpace
from tint_py.core.language.stages import FLAT, SAMPLE, Stage
from tint_py.core.options import Options
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.typesystem.types import F32, VOID, Struct, Type
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.ir.builder import Builder


def move_stage_values(
    shader: ir.Shader,
    options: Options,
    interface: Callable[[ir.Shader, Options, ir.Function, ir.Function], StageValues],
) -> None:
    """`interface` is the target's subclass of `StageValues`."""
    shader.established |= guarantees.STAGE_VALUES
    functions: list[ir.Function] = []
    for function in shader.functions:
        functions.append(function)
        if function.stage and (function.result is not VOID or function.mesh_output):
            outer = ir.Function(function.name, VOID, function.position)
            interface(shader, options, function, outer).wrap()
            functions.append(outer)
        elif function.stage:
            interface(shader, options, function, function).load_inputs()
    shader.functions = functions


def builtin_input(shader: ir.Shader, entry: ir.Function, builtin: BuiltinValue) -> ir.Place:
    """An integer input of a wrapped entry point, declared now if the shader did not ask for it."""
    for variable in entry.interface:
        if variable.io is not None and variable.io.builtin is builtin:
            return ir.whole(variable)
    variable = ir.Variable(builtin.name, PREDECLARED_TYPES[builtin.type], INPUT)
    variable.io = _effective_io(StageIO(builtin), variable.type, entry.stage, INPUT)
    entry.interface = entry.interface + [shader.add_variable(variable)]
    return ir.whole(variable)


def _effective_io(
    declared: StageIO, type: Type, stage: Stage | None, direction: AddressSpace
) -> StageIO:
    """WGSL allows attributes where they have no effect, and targets do not."""
    io = StageIO(declared.builtin)
    io.location, io.blend_src = declared.location, declared.blend_src
    io.depth_mode, io.is_per_primitive = declared.depth_mode, declared.is_per_primitive
    io.invariant = declared.invariant and direction is OUTPUT
    if stage and direction is stage.interpolated:
        io.interpolation, io.sampling = declared.interpolation, declared.sampling
        if direction is INPUT and type.kind.is_integer and not type.has_array:
            io.interpolation = FLAT  # Even for a built-in.
    return io


def _runs_per_sample(type: Type, io: StageIO | None) -> bool:
    """Whether this input makes a fragment shader run once for each sample."""
    if io is None:
        assert isinstance(type, Struct)
        return any(_runs_per_sample(member.type, member.io) for member in type.members)
    return io.builtin is SAMPLE_INDEX or io.sampling is SAMPLE


class StageValues(Builder):
    """Builds, in `outer`, the code that passes `inner` its inputs and takes its outputs."""

    def __init__(
        self, shader: ir.Shader, options: Options, inner: ir.Function, outer: ir.Function
    ) -> None:
        Builder.__init__(self, shader, outer)
        outer.interface = []
        self.options = options
        self.inner = inner
        self.stage = inner.stage
        self.builtin_inputs: dict[BuiltinValue, Value] = {}

    def load_inputs(self) -> None:
        entry = self.inner
        self.block = []
        for parameter in entry.parameters:
            assert isinstance(parameter, ir.Parameter)
            parameter.replacement = self.read(parameter.name, parameter.type, parameter.io)
        entry.parameters, entry.body = (), self.block + entry.body

    def wrap(self) -> None:
        inner, outer = self.inner, self.function
        outer.stage, outer.workgroup_size = inner.stage, inner.workgroup_size
        outer.early_depth_test = inner.early_depth_test
        outer.payload, outer.mesh_output = inner.payload, inner.mesh_output
        outer.callees = (inner,)
        result = self.add(
            ir.Call(inner, tuple(self.read(p.name, p.type, p.io) for p in inner.parameters))
        )
        self.write("value", result, inner.result_io)
        self.write_defaults()
        inner.name, inner.stage, inner.workgroup_size = inner.name + "_inner", None, []
        inner.result_io = None
        for parameter in inner.parameters:
            parameter.io = None

    def write_defaults(self) -> None:
        """Write the outputs that the target needs, and WGSL does not have."""

    def declare(self, name: str, type: Type, direction: AddressSpace, io: StageIO) -> ir.Place:
        """A target may give the variable another scalar. Values are converted to and from it."""
        variable = ir.Variable(name, type, direction)
        variable.io = _effective_io(io, type, self.stage, direction)
        self.function.interface.append(self.shader.add_variable(variable))
        return ir.whole(variable)

    def read_builtin(self, name: str, type: Type, io: StageIO) -> Value:
        """A target whose own value differs from WebGPU's mends it here."""
        return self.convert(self.load(self.declare(name, type, INPUT, io)), type)

    def read(self, name: str, type: Type, io: StageIO | None) -> Value:
        if io is None:
            assert isinstance(type, Struct)
            return self.construct(type, *[self.read(m.name, m.type, m.io) for m in type.members])
        if not io.builtin:
            return self.convert(self.load(self.declare(name, type, INPUT, io)), type)
        if io.builtin not in self.builtin_inputs:
            if io.builtin is WORKGROUP_INDEX:
                value = self.linear_index(WORKGROUP_ID, [1, 1, 1])
            elif io.builtin is GLOBAL_INVOCATION_INDEX:
                value = self.linear_index(GLOBAL_INVOCATION_ID, self.inner.workgroup_size)
            else:
                value = self.read_builtin(name, type, io)
            if io.builtin is POSITION and any(
                _runs_per_sample(parameter.type, parameter.io)
                for parameter in self.inner.parameters
            ):
                value = self.pixel_center(value)
            self.builtin_inputs[io.builtin] = value
        return self.builtin_inputs[io.builtin]

    def pixel_center(self, sample: Value) -> Value:
        """A target gives the sample's position, where WebGPU wants the pixel's centre.

        Depth is linear across the screen, so its derivatives lead from the one to the other.
        """
        xy, z = self.swizzle(sample, [0, 1]), self.component(sample, 2)
        half = arithmetic.from_floats(xy.type, [0.5, 0.5])
        center = self.binary(ADD, self.apply(fn.FLOOR, xy), half)
        slope = self.construct(xy.type, self.apply(fn.DPDX, z), self.apply(fn.DPDY, z))
        rise = self.builtin(fn.DOT, F32, slope, self.binary(SUBTRACT, center, xy))
        w = self.component(sample, 3)
        return self.construct(sample.type, center, self.binary(ADD, z, rise), w)

    def linear_index(self, id: BuiltinValue, per_workgroup: list[int]) -> Value:
        type = types.vector(U32_KIND, 3)
        x, y, z = self.components(self.read(id.name, type, StageIO(id)))
        workgroups = self.read(NUM_WORKGROUPS.name, type, StageIO(NUM_WORKGROUPS))
        grid = self.binary(MULTIPLY, workgroups, arithmetic.from_ints(type, per_workgroup))
        row = self.binary(ADD, y, self.binary(MULTIPLY, z, self.component(grid, 1)))
        return self.binary(ADD, x, self.binary(MULTIPLY, row, self.component(grid, 0)))

    def clip_position(self, position: Value) -> Value:
        if not self.options.flip_y:
            return position
        flip = arithmetic.from_floats(position.type, [1.0, -1.0, 1.0, 1.0])
        return self.binary(MULTIPLY, position, flip)

    def write(self, name: str, value: Value, io: StageIO | None) -> None:
        if io is None:
            assert isinstance(value.type, Struct)
            for index, member in enumerate(value.type.members):
                self.write(member.name, self.component(value, index), member.io)
            return
        if io.builtin is POSITION:
            value = self.clip_position(value)
        elif io.builtin is FRAG_DEPTH:
            # WebGPU clamps it. Vulkan leaves a depth beyond 0 and 1 undefined.
            value = self.apply(fn.SATURATE, value)
        place = self.declare(name, value.type, OUTPUT, io)
        self.store(place, self.convert(value, place.type))
