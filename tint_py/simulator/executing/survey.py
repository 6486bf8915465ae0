"""What the simulator learns from a shader before it runs, and what it refuses."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins import function_table as traits
from tint_py.core.diagnostics.problems import Span
from tint_py.core.evaluation.constants import Value
from tint_py.core.language import memory
from tint_py.core.typesystem.types import BindingArray, CooperativeMatrix
from tint_py.ir import nodes as ir
from tint_py.ir.native import MatrixAccess
from tint_py.simulator.checks.work_limit import price

BARRIERS = {
    memory.WORKGROUP: fn.WORKGROUP_BARRIER,
    memory.STORAGE: fn.STORAGE_BARRIER,
    memory.HANDLE: fn.TEXTURE_BARRIER,
}


def is_write(instruction: ir.Instruction) -> bool:
    if isinstance(instruction, ir.PointerCall):
        return bool(instruction.function.traits & traits.WRITES)
    if isinstance(instruction, ir.TextureCall):
        return bool(instruction.function.traits & traits.WRITES_TEXEL)
    if isinstance(instruction, MatrixAccess):
        return instruction.value is not None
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
        self.places: list[ir.Place] = []
        self.is_written = False
        self.has_barrier = False  # The shader has one for this address space.
        self.has_subgroup_barrier = False

    def element(self, number: int) -> Usage:
        """That of one element of a binding array, as if it were a variable of its own."""
        usage, array = copy(self), self.variable
        assert isinstance(array.type, BindingArray)
        usage.variable = ir.retyped(array, array.type.element)
        usage.variable.name = f"{array.name}[{number}]"
        usage.places = [ir.Place(usage.variable, p.indices[1:], p.type) for p in self.places]
        return usage


class Survey:
    def __init__(self, shader: ir.Shader) -> None:
        assert shader.spans is not None
        self.spans = shader.spans
        self.privates = [v for v in shader.variables if v.space is memory.PRIVATE]
        self.usages = {v: Usage(v) for v in shader.variables if v.space is not memory.PRIVATE}
        self.declarations: set[ir.Instruction] = set()  # The first store to each local.
        self.whole_locals: set[ir.Instruction] = set()  # Other accesses that need no address.
        self.used: set[Value] = set()
        self.subgroup_calls: list[ir.Instruction] = []
        self.prices: dict[int, tuple[float, float]] = {}  # By the `id` of a block.
        self.has_matrices = False
        self.has_binding_arrays = any(isinstance(v.type, BindingArray) for v in self.usages)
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
                elif _is_of_whole_local(instruction):
                    self.whole_locals.add(instruction)

    def _note(self, instruction: ir.Instruction) -> None:
        self.bytes_per_lane += instruction.type.size
        for operand in instruction.operands():
            self.used.update(operand.indices if isinstance(operand, ir.Place) else [operand])
            if isinstance(operand, ir.Place) and (usage := self.usages.get(variable_of(operand))):
                usage.accesses.append(instruction)
                usage.places.append(operand)
                usage.is_written |= is_write(instruction)
        if isinstance(instruction, ir.Control):
            self.prices.update((id(block), price(block)) for block in instruction.blocks)
        if (
            isinstance(instruction, ir.BuiltinCall)
            and instruction.function.traits & traits.SUBGROUP
        ):
            self.subgroup_calls.append(instruction)
            if instruction.function is fn.SUBGROUP_BARRIER:
                for usage in self.usages.values():
                    usage.has_subgroup_barrier = usage.variable.space is not memory.HANDLE
        if isinstance(instruction, MatrixAccess) or isinstance(instruction.type, CooperativeMatrix):
            self.has_matrices = True
        if barrier := barrier_space(instruction):
            for usage in self.usages.values():
                usage.has_barrier |= usage.variable.space is barrier


def _is_of_whole_local(it: ir.Instruction) -> bool:
    is_whole = isinstance(it, ir.Access) and not it.place.indices
    return is_whole and variable_of(it.operands()[0]).space in (memory.FUNCTION, memory.PRIVATE)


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
