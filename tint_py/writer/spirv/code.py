"""Writes the instructions of one function, and finds the ids of their operands."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.evaluation.constants import Composite, Float, Int, Value
from tint_py.core.language import memory
from tint_py.core.native import i64, mypyc_attr
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import DECORATION, MEMORY_ACCESS, SCOPE
from tint_py.core.typesystem.rays import AccelerationStructure
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import BindingArray, Struct, Type, bound_type
from tint_py.ir import nodes as ir
from tint_py.writer.spirv.declarations import Declarations
from tint_py.writer.spirv.sections import ABSENT

_MAX_INDICES: Final = 255


@mypyc_attr(acyclic=True)
class Code:
    def __init__(self, declarations: Declarations) -> None:
        self.declarations: Final = declarations
        self.out: Final = declarations.out
        self.words: Final = declarations.out.functions
        self.globals: list[ir.Variable] = []  # Each of the function's uses of one.
        self.ordered_memory: i64 = 0  # By its barriers, as bits of SPIR-V's memory semantics.
        # The textures, samplers and reinterpreted values that the current SPIR-V block has written.
        self.in_block: dict[Value, int] = {}

    def compute(
        self, opcode: i64, type: Type, a: i64 = ABSENT, b: i64 = ABSENT, more: i64 = 0
    ) -> i64:
        """Emit an instruction, and give its id. See `WordSection.emit` for operands."""
        return self.define(opcode, self.declarations.type(type), a, b, more)

    def define(
        self, opcode: i64, type_id: i64, a: i64 = ABSENT, b: i64 = ABSENT, more: i64 = 0
    ) -> i64:
        id = self.out.new_id()
        self.words.emit(opcode, type_id, id, a, b, more)
        return id

    def apply(
        self, opcode: i64, type_id: i64, values: ir.Values, a: i64 = ABSENT, b: i64 = ABSENT
    ) -> i64:
        """An instruction with a result, whose operands are `a`, `b` and then the values."""
        for value in values:
            if not value.id and not isinstance(value, (Int, Float, Composite)):
                self.id(value)  # It may need an instruction of its own, which must come first.
        id = self.define(opcode, type_id, a, b, len(values))
        for value in values:
            self.words.append(self.id(value))
        return id

    def compute_from_words(self, opcode: i64, type: Type, operands: list[int]) -> i64:
        id = self.compute(opcode, type, more=len(operands))
        self.words.extend(operands)
        return id

    def emit_from_words(self, opcode: i64, operands: list[int]) -> None:
        self.words.emit(opcode, more=len(operands))
        self.words.extend(operands)

    def ids(self, values: ir.Values) -> list[int]:
        return [self.id(value) for value in values]

    def id(self, value: Value) -> i64:
        return value.id or self._written(value)

    def _written(self, value: Value) -> i64:
        """The id of an operand that is written where it is needed, or that has been replaced."""
        if isinstance(value, (Int, Float, Composite)):
            return self.declarations.constant(value)
        if isinstance(value, ir.Place):
            return self.pointer(value)
        if isinstance(value, ir.Reinterpreted):
            return self.once_in_block(op.OpBitcast, value.type, value.value, value.value)
        assert value.replacement is not None
        return self.id(value.replacement)

    def once_in_block(self, opcode: i64, type: Type, key: Value, operand: Value) -> i64:
        id = self.in_block.get(key, 0)
        if not id:
            id = self.in_block[key] = self.compute(opcode, type, self.id(operand))
        return id

    def variable(self, variable: ir.Variable) -> i64:
        if variable.is_global:
            self.globals.append(variable)
        return variable.id

    def pointer(self, place: ir.Place, pointee: i64 = 0) -> i64:
        if place.id:  # A compound assignment uses its place twice.
            return place.id
        root, declarations = place.root, self.declarations
        base = self.variable(root)
        is_wrapped = root.space.is_host_visible and not isinstance(
            root.type, (Struct, BindingArray)
        )
        if not is_wrapped and not place.indices:
            return base
        self.out.check_limit(len(place.indices) + is_wrapped, _MAX_INDICES, "indices in an access")
        # What is reached in a buffer has no layout, unless the caller gives its type.
        type_id = declarations.pointer(root.space, pointee or declarations.type(place.type))
        inner = declarations.number(0) if is_wrapped else ABSENT
        id = self.apply(op.OpAccessChain, type_id, place.indices, base, inner)
        if place.indices:  # The place of a whole variable is shared between statements.
            place.id = id
        if isinstance(root.type, BindingArray):
            self._note_indexing(place, id)
        return id

    def handle(self, place: Value) -> i64:
        """Load a texture, a sampler or an acceleration structure."""
        assert isinstance(place, ir.Place)
        if not place.indices:
            return self.once_in_block(op.OpLoad, place.type, place.root, place)
        return self.varying_with(place, self.compute(op.OpLoad, place.type, self.pointer(place)))

    def varying_with(self, place: Value, id: i64) -> i64:
        """Mark what is made from a resource, if invocations may have picked different ones."""
        if is_non_uniform(place):
            self.out.require("ShaderNonUniform")
            self.out.decorate(id, DECORATION["NonUniform"])
        return id

    def _note_indexing(self, place: ir.Place, pointer: i64) -> None:
        element = bound_type(place.root.type)
        if not isinstance(element, AccelerationStructure) and not _picks_constant(place):
            if isinstance(element, Struct):
                kind = "UniformBuffer" if place.root.space is memory.UNIFORM else "StorageBuffer"
            else:
                is_storage = isinstance(element, Texture) and element.format != ""
                kind = "StorageImage" if is_storage else "SampledImage"
            how = "NonUniform" if place.root.is_non_uniform else "Dynamic"
            self.out.require(f"{kind}Array{how}Indexing")
        self.varying_with(place, pointer)

    def device_scope(self) -> i64:
        """Without the Vulkan memory model, Device means what QueueFamily does with it."""
        return SCOPE["QueueFamily" if self.out.has_vulkan_model else "Device"]

    def memory_operands(self, place: ir.Place, is_store: bool) -> list[int]:
        """Under Vulkan's memory model, an access must say that other invocations can see it."""
        root = place.root
        is_shared = (
            root.space in (memory.WORKGROUP, memory.STORAGE, memory.TASK_PAYLOAD)
            and root.access is memory.READ_WRITE
        )
        if not self.out.has_vulkan_model or not (is_shared or root.is_volatile or root.is_coherent):
            return []
        mask = MEMORY_ACCESS["NonPrivatePointer"] | (
            MEMORY_ACCESS["Volatile"] if root.is_volatile else 0
        )
        if not root.is_coherent and not root.is_volatile:
            return [mask]
        mask |= MEMORY_ACCESS["MakePointerAvailable" if is_store else "MakePointerVisible"]
        return [mask, self.declarations.number(SCOPE["QueueFamily"])]


def _picks_constant(place: ir.Place) -> bool:
    return isinstance(ir.current(place.indices[0]), Int)


def is_non_uniform(place: Value) -> bool:
    return isinstance(place, ir.Place) and place.root.is_non_uniform and not _picks_constant(place)
