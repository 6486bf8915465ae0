"""Appends instructions to a block."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import ADD, LESS, BinaryOperator, is_comparison, is_shift
from tint_py.core.builtins.signatures import Role
from tint_py.core.diagnostics.problems import Span, error
from tint_py.core.evaluation import arithmetic, constants
from tint_py.core.evaluation.constants import Composite, Constant, Int, Value, u32
from tint_py.core.language import memory
from tint_py.core.native import i64, mypyc_attr
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import BOOL_KIND, U32_KIND, unhandled, word_kind
from tint_py.core.typesystem.types import U32, Type
from tint_py.ir import nodes as ir
from tint_py.ir.nodes import Block, Function, Instruction, Place, Shader, Variable


class Builder:
    def __init__(self, shader: Shader, function: Function) -> None:
        self.shader: Final = shader
        self.function = function
        self.block: Block = function.body
        self.position = function.position

    def add(self, instruction: Instruction) -> Value:
        self.spend(1)
        instruction.position = self.position
        self.block.append(instruction)
        return instruction

    def spend(self, work: i64) -> None:
        self.shader.instructions_made += work
        limit = self.shader.instruction_limit
        if self.shader.instructions_made > limit:
            message = f"this expands into too much code: the limit is {limit:,} instructions"
            raise error(Span(self.position, self.position + 1), message)

    def inside(self, block: Block) -> _Inside:
        """For `with`: build in another block, then come back."""
        return _Inside(self, block)

    def when(self, condition: Value) -> _Inside:
        """For `with`: build what runs only if the condition holds."""
        branch = ir.If(condition)
        self.add(branch)
        return _Inside(self, branch.blocks[0])

    def break_unless(self, condition: Value) -> None:
        branch = ir.If(condition)
        self.add(branch)
        outer, self.block = self.block, branch.blocks[1]
        self.add(ir.Break())
        self.block = outer

    def counted_loop(self, first: Value, count: int, step: int) -> tuple[Block, Value]:
        """Start a loop over a u32 below `count`. Returns its body, and the index there."""
        counter = self.local("index", U32)
        self.store(ir.whole(counter), first)
        loop = ir.Loop()
        loop.is_finite = True
        self.add(loop)
        with self.inside(loop.blocks[0]):
            index = self.load(ir.whole(counter))
            self.break_unless(self.binary(LESS, index, u32(count)))
        with self.inside(loop.blocks[1]):
            self.store(ir.whole(counter), self.binary(ADD, index, u32(step)))
        assert isinstance(index, ir.Load)
        index.maximum = count - 1
        return loop.blocks[0], index

    def local(self, name: str, type: Type) -> Variable:
        """A variable with no defined value yet."""
        return self.function.add_local(Variable(name, type, memory.FUNCTION, memory.READ_WRITE))

    def load(self, place: Place) -> Value:
        return self.add(ir.Load(place))

    def store(self, place: Place, value: Value) -> None:
        self.add(ir.Store(place, value))

    def binary(self, operator: BinaryOperator, left: Value, right: Value) -> Value:
        """On operands of one shape."""
        type = types.vector(BOOL_KIND, left.type.width) if is_comparison(operator) else left.type
        return self.add(ir.Binary(operator, type, left, right))

    def with_number(self, operator: BinaryOperator, left: Value, number: int) -> Value:
        """A binary operation with the same whole number for each component."""
        kind = U32_KIND if is_shift(operator) else left.type.kind
        return self.binary(
            operator, left, constants.number(types.vector(kind, left.type.width), number)
        )

    def builtin(self, function: Builtin, type: Type, *arguments: Value) -> Value:
        return self.add(ir.BuiltinCall(function, type, arguments))

    def apply(self, function: Builtin, *arguments: Value) -> Value:
        """A built-in whose result has the type of its first argument."""
        return self.add(ir.BuiltinCall(function, arguments[0].type, arguments))

    def array_length(self, array: Place) -> Value:
        return self.add(ir.PointerCall(fn.ARRAY_LENGTH, U32, array, ()))

    def texture(self, function: Builtin, type: Type, arguments: dict[Role, Value]) -> Value:
        return self.add(ir.TextureCall(function, type, arguments))

    def construct(self, type: Type, *components: Value) -> Value:
        return self.add(ir.Construct(type, components))

    def splat(self, scalar: Value, width: i64) -> Value:
        """A value that already has this width is returned as it is."""
        if scalar.type.width == width:
            return scalar
        type = types.vector(scalar.type.kind, width)
        if isinstance(scalar, Constant):
            return constants.splat(type, scalar)
        return self.add(ir.Construct(type, (scalar,) * width))

    def convert(self, value: Value, type: Type) -> Value:
        return value if value.type is type else self.add(ir.Convert(type, value))

    def bitcast(self, value: Value, type: Type) -> Value:
        return value if value.type is type else self.builtin(fn.BITCAST, type, value)

    def unsigned(self, value: Value) -> Value:
        """The bits of a scalar or vector of integers, as u32."""
        if value.type.kind.bits != U32_KIND.bits:
            raise unhandled(value.type.kind)
        type = types.vector(U32_KIND, value.type.width)
        if isinstance(value, Constant):
            return arithmetic.convert(value, type)
        return self.bitcast(value, type)

    def as_index(self, value: Value) -> Value:
        """An integer of any width as one of 32 bits. What is out of every bound stays so."""
        kind = value.type.kind
        narrow = types.scalar(word_kind(kind))
        if isinstance(value, Int):
            return Int(narrow, max(narrow.kind.least, min(value.value, narrow.kind.greatest)))
        if kind.bits > narrow.kind.bits:
            least = constants.number(value.type, narrow.kind.least)
            greatest = constants.number(value.type, narrow.kind.greatest)
            value = self.apply(fn.CLAMP, value, least, greatest)
        return self.convert(value, narrow)

    def extract(self, composite: Value, index: Value) -> Value:
        known = index.value if isinstance(index, Int) else 0
        if isinstance(composite, Composite) and isinstance(index, Int):
            return constants.component(composite, known)
        type = types.component_type(composite.type, known)
        return self.add(ir.Extract(type, composite, index))

    def component(self, composite: Value, index: int) -> Value:
        return self.extract(composite, u32(index))

    def components(self, composite: Value) -> list[Value]:
        """A scalar is its own only component."""
        if composite.type.width == 1:
            return [composite]
        return [self.component(composite, i) for i in range(types.component_count(composite.type))]

    def swizzle(self, vector: Value, indices: list[int]) -> Value:
        if len(indices) == 1:
            return self.component(vector, indices[0])
        type = types.vector(vector.type.kind, len(indices))
        return self.add(ir.Shuffle(type, vector, vector, indices))


@mypyc_attr(acyclic=True, free_list_len=1)
class _Inside:
    def __init__(self, builder: Builder, block: Block) -> None:
        self.builder = builder
        self.outer = builder.block
        self.block = block

    def __enter__(self) -> None:
        self.builder.block = self.block

    def __exit__(self, kind: object, value: object, traceback: object) -> None:
        self.builder.block = self.outer
