"""The passes for Metal."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import is_shift
from tint_py.core.evaluation.constants import Value, number
from tint_py.core.language import memory
from tint_py.core.options import Options
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import BOOL_KIND, U32_KIND, word_kind
from tint_py.core.typesystem.types import Array, Member, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.transform.meaning.builtin_polyfills import Polyfill, subjects_of
from tint_py.transform.meaning.byte_buffers import ByteBuffers, array_length
from tint_py.transform.meaning.demote_to_helper import DemoteToHelper
from tint_py.transform.meaning.stage_values import move_stage_values
from tint_py.transform.rewriter import Rewrite, Rewriter, Spaces, Subjects
from tint_py.transform.text import formulas
from tint_py.transform.text.builtins import AS_FUNCTIONS, IN_PLACE, Expansions, TextBuiltins
from tint_py.transform.text.layouts import SplitPaddedComposites
from tint_py.transform.text.refusals import OUTSIDE_GLSL, refuse_unsupported
from tint_py.transform.text.stage_values import TextStageValues
from tint_py.transform.text.supplied import supplied
from tint_py.transform.text.target import text_target

_IN_PLACE: Final[Expansions] = {
    **IN_PLACE,
    **dict.fromkeys([fn.DEGREES, fn.RADIANS], formulas.angle),
    **dict.fromkeys([fn.LENGTH, fn.DISTANCE], formulas.scalar_length),
    fn.SIGN: formulas.integer_sign,
}
_AS_FUNCTIONS: Final[Expansions] = AS_FUNCTIONS | formulas.FIRST_BITS


class MetalBuiltins(TextBuiltins):
    EXPANDED: ClassVar[dict[Builtin, Polyfill]] = _IN_PLACE
    OUTLINED: ClassVar[dict[Builtin, Polyfill]] = _AS_FUNCTIONS
    WANTS: ClassVar[Subjects] = subjects_of(_IN_PLACE | _AS_FUNCTIONS)


class UnsignedLayers(Rewrite):
    """Metal's layer is unsigned, so a negative one must become 0. `RobustTextures` sees to that."""

    WANTS: ClassVar[Subjects] = [ir.TextureCall]

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.is_needed = b.options.disable_robustness

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.TextureCall)
        layer = instruction.arguments.get("array_index")
        if layer is not None and layer.type.kind.is_signed and "sampler" in instruction.arguments:
            instruction.arguments["array_index"] = self.b.apply(
                fn.MAX, layer, number(layer.type, 0)
            )
        return None


class SuppliedLengths(Rewrite):
    """A Metal buffer has no length, so `arrayLength` comes from a size that the host gives."""

    WANTS: ClassVar[Subjects] = [ir.PointerCall]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.PointerCall)
        if instruction.function is not fn.ARRAY_LENGTH:
            return None
        root = instruction.place.root
        size = supplied(self.b, root.name + "_size", ("buffer_size", (root.group, root.binding)))
        return array_length(self.b, types.bound_type(root.type), size)


class WorkgroupBools(SplitPaddedComposites):
    """Also holds as a u32 each bool of workgroup memory, where one has crashed Apple's compiler."""

    WANTS: ClassVar[Subjects] = [ir.Access]
    IS_MADE_FIRST: ClassVar[bool] = True

    def __init__(self, b: Rewriter) -> None:
        SplitPaddedComposites.__init__(self, b)
        self.held_types: dict[Type, Type] = {}
        self.held: dict[ir.Variable, ir.Variable] = {}
        for index, variable in enumerate(b.shader.variables):
            if variable.space is memory.WORKGROUP and self.has_bool(variable.type):
                held = ir.retyped(variable, self.held_as(variable.type))
                b.shader.variables[index] = self.held[variable] = held

    def has_bool(self, type: Type) -> bool:
        return self.held_as(type) is not type

    def held_as(self, type: Type) -> Type:
        if type.width:
            return types.vector(U32_KIND, type.width) if type.kind is BOOL_KIND else type
        if type not in self.held_types:
            held = type
            if isinstance(type, Array):
                held = self.b.shader.types.array(self.held_as(type.element), type.count)
            elif isinstance(type, Struct) and any(self.has_bool(m.type) for m in type.members):
                members = [Member(m.name, self.held_as(m.type)) for m in type.members]
                held = Struct(type.name + "_shared", members)
            self.held_types[type] = held
        return self.held_types[type]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Access)
        place = instruction.place
        if place.root not in self.held:
            is_copy = isinstance(instruction, (ir.Load, ir.Store))
            return SplitPaddedComposites.apply(self, instruction) if is_copy else None
        if isinstance(instruction, ir.Load):
            return self.load(place)
        if isinstance(instruction, ir.Store):
            self.store(place, instruction.value)
            return instruction
        instruction.place = self.moved(place)
        return None

    def moved(self, place: ir.Place) -> ir.Place:
        return ir.Place(self.held[place.root], place.indices, self.held_as(place.type))

    def load(self, place: ir.Place) -> Value:
        if place.root in self.held and (place.type.width or not self.has_bool(place.type)):
            return self.b.convert(self.b.load(self.moved(place)), place.type)
        return SplitPaddedComposites.load(self, place)

    def store(self, place: ir.Place, value: Value) -> None:
        if place.root in self.held and (place.type.width or not self.has_bool(place.type)):
            moved = self.moved(place)
            self.b.store(moved, self.b.convert(value, moved.type))
        else:
            SplitPaddedComposites.store(self, place, value)


class WidenShorts(Rewrite):
    """Does 16-bit integers' arithmetic in 32 bits, since C++ would widen them to signed ones."""

    WANTS: ClassVar[Subjects] = [ir.Binary, ir.Unary]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        b, it, type = self.b, instruction, instruction.type
        if not type.has_16_bits or not type.kind.is_integer:
            return None
        if isinstance(it, ir.Binary):
            right = it.right if is_shift(it.operator) else self.widened(it.right)
            wide = types.vector(word_kind(type.kind), type.width)
            return b.convert(
                b.add(ir.Binary(it.operator, wide, self.widened(it.left), right)), type
            )
        assert isinstance(it, ir.Unary)
        return b.convert(b.add(ir.Unary(it.operator, self.widened(it.operand))), type)

    def widened(self, value: Value) -> Value:
        return self.b.convert(value, types.vector(word_kind(value.type.kind), value.type.width))


class GlobalsAsParameters(Rewrite):
    """Metal has no variables at program scope, so each function is passed those that it reaches.

    The entry point declares them. A variable keeps its identity as a parameter.
    """

    WANTS: ClassVar[Subjects] = [ir.Access, ir.TextureCall, ir.Call]
    SPACES: ClassVar[Spaces] = [each for each in memory.EVERY_SPACE if each is not memory.FUNCTION]

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.reached: dict[ir.Function, dict[ir.Variable, None]] = {}
        self.calls: dict[ir.Function, list[ir.Call]] = {}

    def apply(self, instruction: ir.Instruction) -> Value | None:
        function = self.b.function
        if not function.stage:
            for operand in instruction.operands():
                if isinstance(operand, ir.Place) and operand.root.is_global:
                    self.reached.setdefault(function, {})[operand.root] = None
        if isinstance(instruction, ir.Call):
            self.calls.setdefault(function, []).append(instruction)
        return None

    def finish(self) -> None:
        b = self.b
        for function in b.shader.functions:
            reached = {v: None for v in self.reached.get(function, ()) if not _is_constant(v)}
            self.reached[function] = reached
            for call in self.calls.get(function, []):
                passed = self.reached[call.function]
                b.position = call.position
                b.spend(len(passed))
                call.arguments += tuple([ir.whole(variable) for variable in passed])
                reached.update(passed)
            if not function.stage:
                function.parameters += tuple(reached)


def _is_constant(variable: ir.Variable) -> bool:
    return variable.space is memory.PRIVATE and variable.access is memory.READ


def refuse_what_metal_lacks(shader: ir.Shader, options: Options) -> None:
    refuse_unsupported(shader, "MSL", OUTSIDE_GLSL)


def wrap_entry_points(shader: ir.Shader, options: Options) -> None:
    move_stage_values(shader, options, TextStageValues)


METAL: Final = text_target(
    refuse=refuse_what_metal_lacks,
    passes=[wrap_entry_points],
    # Some devices go on storing after `discard_fragment`.
    discard=DemoteToHelper,
    functions=[UnsignedLayers, MetalBuiltins],
    memory=[WorkgroupBools, ByteBuffers, SuppliedLengths],
    last=[WidenShorts, GlobalsAsParameters],
)
