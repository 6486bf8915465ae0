"""Workarounds in how memory is declared, read and written."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.evaluation.constants import Int, Value
from tint_py.core.language import memory
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import Array, Matrix, Member, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.ir.builder import Builder
from tint_py.transform.meaning.split_composites import parts
from tint_py.transform.rewriter import Rewrite, Rewriter, Spaces, Subjects


def _type_at(root: ir.Variable, indices: ir.Values, count: int) -> Type:
    """The type that the first `count` indices lead to."""
    type = root.type
    for position in range(count):
        index = indices[position]
        type = types.component_type(type, index.value if isinstance(index, Int) else 0)
    return type


def _prefix(place: ir.Place, count: int) -> ir.Place:
    return ir.Place(place.root, place.indices[:count], _type_at(place.root, place.indices, count))


class ImmediateIndices(Rewrite):
    """For a `var<immediate> m`, `m[i].x` becomes `var copy = m;` and then `copy[i].x`."""

    WANTS: ClassVar[Subjects] = [ir.Load]
    SPACES: ClassVar[Spaces] = [memory.IMMEDIATE]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Load)
        b, place = self.b, instruction.place
        for position, index in enumerate(place.indices):
            if not isinstance(index, Int):
                value = self.load(_prefix(place, position))
                if value.type.width:
                    return b.extract(value, index)
                copy = b.local("", value.type)
                b.store(ir.whole(copy), value)
                return b.load(ir.Place(copy, place.indices[position:], place.type))
        return None

    def load(self, place: ir.Place) -> Value:
        """Arrays, which only wgpu has here, and their structures go part by part, with no loop."""
        if not isinstance(place.type, (types.Array, types.Struct)):
            return self.b.load(place)
        self.b.spend(types.component_count(place.type))
        return self.b.construct(place.type, *[self.load(part) for part in parts(place)])


class UniformComponents(Rewrite):
    """For a uniform, `u.v[i].y` becomes `let v = u.v[i];` and then `v.y`."""

    WANTS: ClassVar[Subjects] = [ir.Load]
    SPACES: ClassVar[Spaces] = [memory.UNIFORM]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Load)
        place = instruction.place
        if place.type.width == 1 and place.indices:
            last = len(place.indices) - 1
            if _type_at(place.root, place.indices, last).width:
                return self.b.extract(self.b.load(_prefix(place, last)), place.indices[last])
        return None


class UniformMatrices(Rewrite):
    """Declares a uniform's `mat4x3f` as `array<vec3f, 4>`, which has its layout, and loads that.

    Structures and arrays are loaded part by part by now, so only matrices need to be put together.
    """

    WANTS: ClassVar[Subjects] = [ir.Load]
    SPACES: ClassVar[Spaces] = [memory.UNIFORM]
    IS_MADE_FIRST: ClassVar[bool] = True

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.known: dict[Type, Type] = {}
        self.uniforms: dict[ir.Variable, ir.Variable] = {}
        for index, variable in enumerate(b.shader.variables):
            if variable.space is memory.UNIFORM:
                type = self.with_columns(variable.type)
                if type is not variable.type:
                    b.shader.variables[index] = self.uniforms[variable] = ir.retyped(variable, type)
        self.is_needed = bool(self.uniforms)

    def with_columns(self, type: Type) -> Type:
        """The same type, if it holds no matrix of three rows."""
        if type.width:
            return type
        if type not in self.known:
            self.known[type] = self.converted(type)
        return self.known[type]

    def converted(self, type: Type) -> Type:
        table = self.b.shader.types
        if isinstance(type, Matrix):
            return table.array(type.element, type.count) if type.rows == 3 else type
        if isinstance(type, Array):
            return table.array(self.with_columns(type.element), type.count)
        if isinstance(type, types.BindingArray):
            return table.binding_array(self.with_columns(type.element), type.count)
        assert isinstance(type, Struct)
        inner = [self.with_columns(member.type) for member in type.members]
        if inner == [member.type for member in type.members]:
            return type
        members: list[Member] = []
        for index, original in enumerate(type.members):
            members.append(Member(original.name, inner[index]))
            members[-1].size, members[-1].align = original.size, original.align
        return Struct(type.name, members)

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Load)
        b, place = self.b, instruction.place
        uniform = self.uniforms.get(place.root)
        if uniform is None:
            return None
        instruction.place = moved = ir.Place(uniform, place.indices, self.with_columns(place.type))
        if moved.type is place.type:
            return None
        return b.construct(place.type, *[b.load(column) for column in parts(moved)])


class MatrixArguments(Rewrite):
    """`fn f(m: mat2x2f)` becomes `fn f(m: ptr<function, mat2x2f>)`, and callers pass a copy."""

    WANTS: ClassVar[Subjects] = [ir.Call]
    IS_MADE_FIRST: ClassVar[bool] = True

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.known: dict[Type, bool] = {}
        self.is_needed = False
        for function in b.shader.functions:
            if any(self.holds_matrix(parameter.type) for parameter in function.parameters):
                self.is_needed = True
                self.take_by_pointer(function)

    def take_by_pointer(self, function: ir.Function) -> None:
        b, parameters = self.b, list(function.parameters)
        b.block, b.position = [], function.position
        for index, parameter in enumerate(parameters):
            if isinstance(parameter, ir.Parameter) and self.holds_matrix(parameter.type):
                variable = ir.Variable(parameter.name, parameter.type, memory.FUNCTION)
                parameters[index] = variable
                parameter.replacement = Builder.add(b, ir.Load(ir.whole(variable)))
        function.parameters, function.body = tuple(parameters), b.block + function.body

    def holds_matrix(self, type: Type) -> bool:
        if isinstance(type, Array):
            return self.holds_matrix(type.element)
        if not isinstance(type, Struct):
            return isinstance(type, Matrix)
        if type not in self.known:
            self.known[type] = any(self.holds_matrix(member.type) for member in type.members)
        return self.known[type]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Call)
        instruction.arguments = tuple(self.passed(each) for each in instruction.arguments)
        return None

    def passed(self, argument: Value) -> Value:
        if isinstance(argument, ir.Place) or not self.holds_matrix(argument.type):
            return argument
        copy = ir.whole(self.b.local("", argument.type))
        self.b.store(copy, argument)
        return copy


class WorkgroupAtomicStores(Rewrite):
    """In workgroup memory, `atomicStore(p, x)` becomes `_ = atomicExchange(p, x)`."""

    WANTS: ClassVar[Subjects] = [ir.PointerCall]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.PointerCall)
        place, arguments = instruction.place, instruction.arguments
        if instruction.function is not fn.ATOMIC_STORE or place.root.space is not memory.WORKGROUP:
            return None
        return self.b.add(ir.PointerCall(fn.ATOMIC_EXCHANGE, arguments[0].type, place, arguments))
