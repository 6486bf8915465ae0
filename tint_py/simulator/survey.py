"""What the simulator learns from a shader before it runs, and what it refuses."""

from __future__ import annotations

from collections.abc import Iterator

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins import function_table as traits
from tint_py.core.diagnostics.problems import ShaderError, Span, error
from tint_py.core.evaluation.constants import Value
from tint_py.core.language import memory
from tint_py.core.typesystem.textures import Handle, Texture
from tint_py.core.typesystem.types import Indexable, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.simulator.work import price

BARRIERS = {
    memory.WORKGROUP: fn.WORKGROUP_BARRIER,
    memory.STORAGE: fn.STORAGE_BARRIER,
    memory.HANDLE: fn.TEXTURE_BARRIER,
}
_MOST_AXES = 30  # NumPy 1 allows 32.
# A structure that doubles at each level is a short text, but a value of it is a vast tuple.
_MOST_LEAVES = 1 << 16


def is_write(instruction: ir.Instruction) -> bool:
    if isinstance(instruction, ir.PointerCall):
        return bool(instruction.function.traits & traits.WRITES)
    if isinstance(instruction, ir.TextureCall):
        return instruction.function is fn.TEXTURE_STORE
    return isinstance(instruction, ir.Store)


def variable_of(place: Value) -> ir.Variable:
    assert isinstance(place, ir.Place)
    return place.root.buffer if isinstance(place.root, ir.View) else place.root


def name_of(function: ir.Function) -> Span:
    return Span(function.position, function.position + len(function.name))


class Usage:
    """What a shader does with a variable that invocations share."""

    def __init__(self, variable: ir.Variable) -> None:
        self.variable = variable
        self.accesses: list[ir.Instruction] = []
        self.is_written = False
        self.has_barrier = False  # The shader has one for this address space.

    @property
    def places(self) -> list[ir.Place]:
        return [access.place for access in self.accesses if isinstance(access, ir.Access)]


class Survey:
    def __init__(self, shader: ir.Shader) -> None:
        assert shader.spans is not None
        self.spans = shader.spans
        self.privates = [v for v in shader.variables if v.space is memory.PRIVATE]
        self.usages = {v: Usage(v) for v in shader.variables if v.space is not memory.PRIVATE}
        self.declarations: set[ir.Instruction] = set()  # The first store to each local.
        self.used: set[Value] = set()
        self.subgroup_calls: list[ir.Instruction] = []
        self.prices: dict[int, tuple[float, float]] = {}  # By the `id` of a block.
        self._shapes: dict[Type, tuple[int, int]] = {}
        # The most that an invocation can hold: no function has two calls under way.
        self.bytes_per_lane = sum(variable.type.size for variable in self.privates)
        for function in shader.functions:
            self.prices[id(function.body)] = price(function.body)
            undeclared = set(function.locals)
            for value in [*function.parameters, *function.locals]:
                self.bytes_per_lane += value.type.size
            for instruction in instructions_in(function.body):
                self._note(instruction)
                if isinstance(instruction, ir.Store) and instruction.place.root in undeclared:
                    undeclared.remove(instruction.place.root)
                    self.declarations.add(instruction)

    def _note(self, instruction: ir.Instruction) -> None:
        self.bytes_per_lane += instruction.type.size
        for operand in instruction.operands():
            self.used.update(operand.indices if isinstance(operand, ir.Place) else [operand])
            if isinstance(operand, ir.Place) and (usage := self.usages.get(variable_of(operand))):
                usage.accesses.append(instruction)
                usage.is_written |= is_write(instruction)
        if isinstance(instruction, ir.Control):
            self.prices.update((id(block), price(block)) for block in instruction.blocks)
        if (
            isinstance(instruction, ir.BuiltinCall)
            and instruction.function.traits & traits.SUBGROUP
        ):
            self.subgroup_calls.append(instruction)
        if barrier := barrier_space(instruction):
            for usage in self.usages.values():
                usage.has_barrier |= usage.variable.space is barrier

    def refuse_unless_simulated(self, shader: ir.Shader) -> None:
        for function in shader.functions:
            for instruction in instructions_in(function.body):
                self._check(instruction)

    def _check(self, instruction: ir.Instruction) -> None:
        for value in [instruction, *instruction.operands()]:
            # A variable of one invocation is held as a value, even if only a part is wanted.
            is_held = isinstance(value, ir.Place) and variable_of(value) not in self.usages
            type = variable_of(value).type if is_held else value.type
            leaves, axes = self._shape(type)
            if axes > _MOST_AXES:
                raise self._refusal(instruction, f"an array nested over {_MOST_AXES} deep")
            if leaves > _MOST_LEAVES:
                raise self._refusal(instruction, f"a value with over {_MOST_LEAVES} members in all")
            if isinstance(type, Handle) and isinstance(value, ir.Place) and value.indices:
                raise self._refusal(instruction, "an array of textures or samplers")
            if isinstance(type, Texture) and type.is_multisampled:
                raise self._refusal(instruction, f"'{type.name}'")

    def _shape(self, type: Type) -> tuple[int, int]:
        """How many arrays hold a value of a type, and the most axes of components that one has."""
        if isinstance(type, Indexable):
            leaves, axes = self._shape(type.element)
            return leaves, axes + 1
        if isinstance(type, Struct) and type not in self._shapes:
            counts, depths = zip(*[self._shape(m.type) for m in type.members], strict=True)
            self._shapes[type] = sum(counts), max(depths)
        return self._shapes.get(type, (1, 0))

    def _refusal(self, at: ir.Instruction, what: str) -> ShaderError:
        span = self.spans.get(at) or Span(at.position, at.position + 1)
        return error(span, f"{what} is not simulated")


def barrier_space(instruction: ir.Instruction) -> memory.AddressSpace | None:
    """The address space whose accesses an instruction orders, if it is a barrier."""
    if not isinstance(instruction, ir.BuiltinCall | ir.PointerCall):
        return None
    if instruction.function is fn.WORKGROUP_UNIFORM_LOAD:
        return memory.WORKGROUP
    return next((s for s, barrier in BARRIERS.items() if barrier is instruction.function), None)


def instructions_in(block: ir.Block) -> Iterator[ir.Instruction]:
    for instruction in block:
        yield instruction
        if isinstance(instruction, ir.Control):
            for inner in instruction.blocks:
                yield from instructions_in(inner)
