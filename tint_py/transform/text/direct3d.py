"""The passes for Direct3D 12."""

from __future__ import annotations

import math

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import ADD, DIVIDE, EQUAL, MULTIPLY
from tint_py.core.evaluation.constants import Value, number, u32
from tint_py.core.language import builtin_values as values
from tint_py.core.language import memory
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.options import Options
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F32_KIND, U16_KIND, U32_KIND
from tint_py.core.typesystem.types import BOOL, F32, U32, VOID, Buffer, Type
from tint_py.ir import nodes as ir
from tint_py.transform.image_operations import ImageOperations
from tint_py.transform.meaning.builtin_polyfills import Polyfill, subjects_of
from tint_py.transform.meaning.byte_buffers import ByteBuffers, array_length
from tint_py.transform.meaning.split_composites import parts
from tint_py.transform.meaning.stage_values import move_stage_values
from tint_py.transform.rewriter import CallRewrite, Rewriter, Subjects
from tint_py.transform.text import formulas
from tint_py.transform.text.builtins import (
    AS_FUNCTIONS,
    BIT_FIELDS,
    IN_PLACE,
    Expansions,
    TextBuiltins,
    shared,
)
from tint_py.transform.text.layouts import SplitPaddedComposites, mark_irregular_uniforms
from tint_py.transform.text.refusals import OUTSIDE_GLSL, refuse_unsupported
from tint_py.transform.text.stage_values import TextStageValues
from tint_py.transform.text.statements import TrustedDiscard
from tint_py.transform.text.supplied import supplied
from tint_py.transform.text.target import text_target


def _inclusive_scan(b: Rewriter, call: ir.BuiltinCall) -> Value:
    value, is_sum = call.arguments[0], call.function is fn.SUBGROUP_INCLUSIVE_ADD
    before = b.apply(fn.SUBGROUP_EXCLUSIVE_ADD if is_sum else fn.SUBGROUP_EXCLUSIVE_MUL, value)
    return b.binary(ADD if is_sum else MULTIPLY, before, value)


def _width_of_change(b: Rewriter, call: ir.BuiltinCall) -> Value:
    is_fine = call.function is fn.FWIDTH_FINE
    across = b.apply(fn.DPDX_FINE if is_fine else fn.DPDX_COARSE, call.arguments[0])
    down = b.apply(fn.DPDY_FINE if is_fine else fn.DPDY_COARSE, call.arguments[0])
    return b.binary(ADD, b.apply(fn.ABS, across), b.apply(fn.ABS, down))


_IN_PLACE: Final[Expansions] = {
    **IN_PLACE,
    **shared(fn.COUNT_LEADING_ZEROS, fn.COUNT_TRAILING_ZEROS),
    **dict.fromkeys([fn.LENGTH, fn.DISTANCE], formulas.scalar_length),
    **dict.fromkeys([fn.SUBGROUP_INCLUSIVE_ADD, fn.SUBGROUP_INCLUSIVE_MUL], _inclusive_scan),
    **dict.fromkeys([fn.FWIDTH_COARSE, fn.FWIDTH_FINE], _width_of_change),
    fn.SIGN: formulas.integer_sign,
}
_AS_FUNCTIONS: Final[Expansions] = {
    **AS_FUNCTIONS,
    **BIT_FIELDS,
    **formulas.INVERSE_HYPERBOLIC,
    **formulas.LDEXP,
    **formulas.UNPACKING_2X16,
    **formulas.UNPACKING_4X8,
}


class Direct3DBuiltins(TextBuiltins):
    EXPANDED: ClassVar[dict[Builtin, Polyfill]] = _IN_PLACE
    OUTLINED: ClassVar[dict[Builtin, Polyfill]] = _AS_FUNCTIONS
    WANTS: ClassVar[Subjects] = subjects_of(_IN_PLACE | _AS_FUNCTIONS)


class Direct3DImages(ImageOperations):
    HAS_BGRA: ClassVar[bool] = True


class ByteAddresses(ByteBuffers):
    """Makes each storage buffer untyped, as a `ByteAddressBuffer` is, and reaches it by offset.

    points[i].y    becomes    the f32 at points[i * 16 + 4]
    """

    def declared_type(self, variable: ir.Variable, size: int) -> Type:
        if variable.space is memory.STORAGE:
            return Buffer(0, None)
        return ByteBuffers.declared_type(self, variable, size)

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Access)
        b, it, place = self.b, instruction, instruction.place
        root = place.root
        if root.space is not memory.STORAGE:
            return ByteBuffers.apply(self, instruction)
        variable = self.words[root.buffer if isinstance(root, ir.View) else root]
        element = place.indices[:1] if isinstance(variable.type, types.BindingArray) else ()
        buffer = ir.Place(variable, element, types.bound_type(variable.type))
        if isinstance(it, ir.PointerCall) and it.function is fn.ARRAY_LENGTH:
            if isinstance(root, ir.View):
                return ByteBuffers.apply(self, instruction)
            size = b.add(ir.PointerCall(fn.BUFFER_LENGTH, U32, buffer, ()))
            return array_length(b, types.bound_type(root.type), size)
        if isinstance(it, ir.PointerCall) and it.function is fn.BUFFER_LENGTH:
            it.place = buffer
        elif not isinstance(place.type, types.Matrix):
            it.place = buffer.then(self.offset(place), place.type)
        else:
            columns = [buffer.then(self.offset(column), column.type) for column in parts(place)]
            if not isinstance(it, ir.Store):
                return b.construct(place.type, *[b.load(column) for column in columns])
            for index, column in enumerate(columns):
                b.store(column, b.component(it.value, index))
            return it
        return None


class PairsOfHalves(CallRewrite):
    """HLSL casts bits only between types of one size, so two halves and a word go by shifts."""

    WANTS: ClassVar[Subjects] = [fn.BITCAST]

    def call(self, call: ir.BuiltinCall) -> Value | None:
        b, value, type = self.b, call.arguments[0], call.type
        width, pair = value.type.width, types.vector(U32_KIND, 2)
        if width == type.width:
            return None
        if type.has_16_bits:
            words = b.components(b.bitcast(value, types.vector(U32_KIND, width)))
            pairs = [formulas.unpacked(b, word, pair) for word in words]
            wide = pairs[0] if width == 1 else b.construct(types.vector(U32_KIND, 4), *pairs)
            return b.bitcast(b.convert(wide, types.vector(U16_KIND, type.width)), type)
        shorts = b.bitcast(value, types.vector(U16_KIND, width))
        wide = b.convert(shorts, types.vector(U32_KIND, width))
        if type.width == 1:
            return b.bitcast(formulas.packed(b, wide), type)
        words = [formulas.packed(b, b.swizzle(wide, half)) for half in ([0, 1], [2, 3])]
        return b.bitcast(b.construct(pair, *words), type)


class Direct3DStageValues(TextStageValues):
    def read_builtin(self, name: str, type: Type, io: StageIO) -> Value:
        if io.builtin is values.NUM_WORKGROUPS:
            counts = [
                supplied(self, "num_workgroups_" + letter, ("num_workgroups", axis))
                for axis, letter in enumerate("xyz")
            ]
            return self.construct(type, *counts)
        if io.builtin is values.NUM_SUBGROUPS:
            size = self.number(values.SUBGROUP_SIZE)
            spare = self.with_number(ADD, size, math.prod(self.inner.workgroup_size) - 1)
            return self.binary(DIVIDE, spare, size)
        if io.builtin is values.SUBGROUP_ID:
            return self.subgroup_id()
        value = TextStageValues.read_builtin(self, name, type, io)
        if io.builtin is values.VERTEX_INDEX:
            return self.from_first("first_vertex", value)
        if io.builtin is values.INSTANCE_INDEX:
            return self.from_first("first_instance", value)
        if io.builtin is values.POSITION:  # Direct3D gives w, where WebGPU gives 1 / w.
            w = self.binary(DIVIDE, number(F32, 1), self.component(value, 3))
            return self.construct(type, self.swizzle(value, [0, 1, 2]), w)
        return value

    def number(self, builtin: values.BuiltinValue) -> Value:
        return self.read(builtin.name, U32, StageIO(builtin))

    def subgroup_id(self) -> Value:
        """HLSL has none, nor a rule on who shares a wave. So each wave takes a ticket."""
        tickets = ir.Variable("subgroups_begun", types.ATOMICS[U32], memory.WORKGROUP)
        counter, id = (
            ir.whole(self.shader.add_variable(tickets)),
            ir.whole(self.local("ticket", U32)),
        )
        with self.when(self.with_number(EQUAL, self.number(values.LOCAL_INVOCATION_INDEX), 0)):
            self.add(ir.PointerCall(fn.ATOMIC_STORE, VOID, counter, (u32(0),)))
        self.builtin(fn.WORKGROUP_BARRIER, VOID)
        self.store(id, u32(0))
        with self.when(self.builtin(fn.SUBGROUP_ELECT, BOOL)):
            self.store(id, self.add(ir.PointerCall(fn.ATOMIC_ADD, U32, counter, (u32(1),))))
        return self.apply(fn.SUBGROUP_BROADCAST_FIRST, self.load(id))

    def write_clip_distances(self, name: str, distances: Value, io: StageIO) -> None:
        """Each output holds up to four. Its `location` numbers it among them."""
        each = self.components(distances)
        for index, four in enumerate([each[:4], each[4:]]):
            if four:
                type, numbered = types.vector(F32_KIND, len(four)), StageIO(io.builtin)
                numbered.location = index
                value = four[0] if len(four) == 1 else self.construct(type, *four)
                self.store(self.declare(name, type, memory.OUTPUT, numbered), value)

    def write_defaults(self) -> None:
        """Points are always one pixel wide."""


def refuse_what_hlsl_lacks(shader: ir.Shader, options: Options) -> None:
    refuse_unsupported(shader, "HLSL", OUTSIDE_GLSL)


def mark_storage(shader: ir.Shader, options: Options) -> None:
    for variable in shader.variables:
        variable.needs_layout = variable.needs_layout or variable.space is memory.STORAGE


def wrap_entry_points(shader: ir.Shader, options: Options) -> None:
    move_stage_values(shader, options, Direct3DStageValues)


DIRECT3D: Final = text_target(
    refuse=refuse_what_hlsl_lacks,
    passes=[mark_irregular_uniforms, mark_storage, wrap_entry_points],
    discard=TrustedDiscard,
    functions=[Direct3DImages, Direct3DBuiltins],
    memory=[SplitPaddedComposites, ByteAddresses, PairsOfHalves],
    last=[],
)
