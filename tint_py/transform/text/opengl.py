"""The passes for OpenGL and WebGL 2, which depend on the version of GLSL."""

from __future__ import annotations

from tint_py.core import glsl_versions as since
from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import MULTIPLY, NEGATE, SUBTRACT
from tint_py.core.evaluation.constants import Value
from tint_py.core.glsl_versions import GlslVersion
from tint_py.core.language import builtin_values as values
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.language.memory import AddressSpace
from tint_py.core.language.stages import CENTER, FRAGMENT, LINEAR, VERTEX
from tint_py.core.options import Options
from tint_py.core.typesystem.kinds import F32_KIND
from tint_py.core.typesystem.types import I32, Struct, Type, vector
from tint_py.ir import nodes as ir
from tint_py.transform.image_operations import ImageOperations
from tint_py.transform.meaning.builtin_polyfills import Polyfill, subjects_of
from tint_py.transform.meaning.byte_buffers import ByteBuffers
from tint_py.transform.meaning.demote_to_helper import DemoteToHelper
from tint_py.transform.meaning.stage_values import move_stage_values
from tint_py.transform.rewriter import CallRewrite, Subjects
from tint_py.transform.target import Target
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
from tint_py.transform.text.opengl_textures import (
    CombineSamplers,
    GathersAsSamples,
    SuppliedLevelCounts,
    SuppliedSampleCounts,
)
from tint_py.transform.text.refusals import EVERYWHERE, refuse_unsupported
from tint_py.transform.text.stage_values import TextStageValues
from tint_py.transform.text.target import Rewrites, text_target

_IN_PLACE: Final[Expansions] = {
    **IN_PLACE,
    **shared(fn.SATURATE, fn.COUNT_LEADING_ZEROS, fn.COUNT_TRAILING_ZEROS),
    fn.FMA: formulas.multiply_add,
}
_AS_FUNCTIONS: Final[Expansions] = {
    **AS_FUNCTIONS,
    fn.QUANTIZE_TO_F16: formulas.quantize_by_packing,
    **formulas.UNPACKING_4X8,  # In ES, the language's own give only `mediump` floats.
}
_WITHOUT_BITS: Final[Expansions] = {
    **_AS_FUNCTIONS,
    **BIT_FIELDS,
    **formulas.COUNTING_BITS,
    **formulas.FIRST_BITS,
    **formulas.LDEXP,
}
_WITHOUT_HALVES: Final[Expansions] = _WITHOUT_BITS | formulas.HALVES | formulas.UNPACKING_2X16


class GlslBuiltins(TextBuiltins):
    EXPANDED: ClassVar[dict[Builtin, Polyfill]] = _IN_PLACE
    OUTLINED: ClassVar[dict[Builtin, Polyfill]] = _AS_FUNCTIONS
    WANTS: ClassVar[Subjects] = subjects_of(_IN_PLACE | _AS_FUNCTIONS)


class BuiltinsWithoutBits(GlslBuiltins):
    OUTLINED: ClassVar[dict[Builtin, Polyfill]] = _WITHOUT_BITS
    WANTS: ClassVar[Subjects] = subjects_of(_IN_PLACE | _WITHOUT_BITS)


class BuiltinsWithoutHalves(GlslBuiltins):
    OUTLINED: ClassVar[dict[Builtin, Polyfill]] = _WITHOUT_HALVES
    WANTS: ClassVar[Subjects] = subjects_of(_IN_PLACE | _WITHOUT_HALVES)


class ScalarSelects(CallRewrite):
    """Chooses integers and bools one component at a time, where `mix` takes only floats."""

    WANTS: ClassVar[Subjects] = [fn.SELECT]

    def call(self, call: ir.BuiltinCall) -> Value | None:
        if call.type.kind.is_float or call.arguments[2].type.width == 1:
            return None
        b = self.b
        chosen = [
            b.apply(fn.SELECT, *[b.component(argument, index) for argument in call.arguments])
            for index in range(call.type.width)
        ]
        return b.construct(call.type, *chosen)


class DemoteIfWatched(DemoteToHelper):
    """GLSL's `discard` ends the invocation, which only a derivative could tell from WGSL's."""

    def needs_helpers(self) -> bool:
        return self.b.shader.has_collective_operations


class OpenGlStageValues(TextStageValues):
    def declare(self, name: str, type: Type, direction: AddressSpace, io: StageIO) -> ir.Place:
        is_number = io.builtin is not None and type.width == 1 and type.kind.is_integer
        is_signed = is_number and self.stage in (VERTEX, FRAGMENT)
        return TextStageValues.declare(self, name, I32 if is_signed else type, direction, io)

    def read_builtin(self, name: str, type: Type, io: StageIO) -> Value:
        value = TextStageValues.read_builtin(self, name, type, io)
        is_instance = io.builtin is values.INSTANCE_INDEX
        return self.from_first("first_instance", value) if is_instance else value

    def clip_position(self, position: Value) -> Value:
        """Puts the top row first in memory, as WebGPU does, and lets z run from -1 to 1."""
        x, y, z, w = self.components(position)
        if not self.options.flip_y:
            y = self.add(ir.Unary(NEGATE, y))
        z = self.binary(SUBTRACT, self.with_number(MULTIPLY, z, 2), w)
        return self.construct(position.type, x, y, z, w)


class EsStageValues(OpenGlStageValues):
    """ES has only perspective interpolation, which divides by w and multiplies back.

    A `linear` value is multiplied by w on the way out and divided on the way in, which undoes that.
    """

    def read(self, name: str, type: Type, io: StageIO | None) -> Value:
        if io is None or self.stage is not FRAGMENT or not _is_linear(io):
            return OpenGlStageValues.read(self, name, type, io)
        value = OpenGlStageValues.read(self, name, type, _in_perspective(io))
        position = self.read("position", vector(F32_KIND, 4), StageIO(values.POSITION))
        return self.add(ir.Binary(MULTIPLY, type, value, self.component(position, 3)))

    def write(self, name: str, value: Value, io: StageIO | None) -> None:
        struct = value.type
        if self.stage is not VERTEX or not isinstance(struct, Struct):
            OpenGlStageValues.write(self, name, value, io)
            return
        assert isinstance(value, ir.Instruction)
        value.label = "result"
        at = [m.io.builtin if m.io else None for m in struct.members].index(values.POSITION)
        for index, member in enumerate(struct.members):
            part, io = self.component(value, index), member.io
            if io is not None and _is_linear(io):
                w = self.component(self.component(value, at), 3)
                part, io = self.add(ir.Binary(MULTIPLY, part.type, part, w)), _in_perspective(io)
            self.write(member.name, part, io)


def _is_linear(io: StageIO) -> bool:
    """At the pixel's centre, which is the only place where w is known."""
    return io.interpolation is LINEAR and io.sampling in (None, CENTER)


def _in_perspective(io: StageIO) -> StageIO:
    plain = StageIO()
    plain.location = io.location
    return plain


def refuse_what_glsl_lacks(shader: ir.Shader, options: Options) -> None:
    refuse_unsupported(shader, "GLSL", EVERYWHERE)


def wrap_entry_points(shader: ir.Shader, options: Options) -> None:
    move_stage_values(shader, options, OpenGlStageValues)


def wrap_entry_points_for_es(shader: ir.Shader, options: Options) -> None:
    move_stage_values(shader, options, EsStageValues)


def _target(version: GlslVersion) -> Target:
    functions: Rewrites = []
    if not version.has(since.GATHERS):
        functions.append(GathersAsSamples)
    if not version.has(since.LEVEL_COUNTS):
        functions.append(SuppliedLevelCounts)
    if not version.has(since.SAMPLE_COUNTS):
        functions.append(SuppliedSampleCounts)
    functions.append(ImageOperations)
    if not version.has(since.HALF_PACKING):
        functions.append(BuiltinsWithoutHalves)
    else:
        functions.append(GlslBuiltins if version.has(since.BIT_FUNCTIONS) else BuiltinsWithoutBits)
    last: Rewrites = [CombineSamplers]
    if not version.has(since.INTEGER_MIX):
        last.append(ScalarSelects)
    return text_target(
        refuse=refuse_what_glsl_lacks,
        passes=[
            mark_irregular_uniforms,
            wrap_entry_points_for_es if version.is_es else wrap_entry_points,
        ],
        discard=DemoteIfWatched,
        functions=functions,
        memory=[SplitPaddedComposites, ByteBuffers],
        last=last,
    )


OPENGL: Final = {version: _target(version) for version in since.BY_NAME.values()}
