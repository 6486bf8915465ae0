"""Declares each type and constant once, when it is first needed."""

from __future__ import annotations

import math

from tint_py.core.annotations import Final
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.constants import Composite, Constant, Float, Int
from tint_py.core.language import memory
from tint_py.core.language.memory import AddressSpace
from tint_py.core.native import BytesWriter, i64, u32, write_u32_le
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import DECORATION, DIM, IMAGE_FORMAT, SCOPE, STORAGE_CLASS
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import BOOL_KIND, NO_KIND, U32_KIND, Kind, unhandled
from tint_py.core.typesystem.rays import AccelerationStructure, RayQuery
from tint_py.core.typesystem.texel_formats import FORMATS, INT64_FORMAT
from tint_py.core.typesystem.textures import Sampler, Texture
from tint_py.core.typesystem.types import (
    Array,
    Atomic,
    BindingArray,
    CooperativeMatrix,
    Indexable,
    Matrix,
    Struct,
    Type,
)
from tint_py.writer.spirv.id_table import IdTable
from tint_py.writer.spirv.sections import ABSENT, Sections

_STORAGE_CLASSES: Final = {
    memory.FUNCTION: STORAGE_CLASS["Function"],
    memory.PRIVATE: STORAGE_CLASS["Private"],
    memory.WORKGROUP: STORAGE_CLASS["Workgroup"],
    memory.UNIFORM: STORAGE_CLASS["Uniform"],
    memory.STORAGE: STORAGE_CLASS["StorageBuffer"],
    memory.IMMEDIATE: STORAGE_CLASS["PushConstant"],
    memory.HANDLE: STORAGE_CLASS["UniformConstant"],
    memory.INPUT: STORAGE_CLASS["Input"],
    memory.OUTPUT: STORAGE_CLASS["Output"],
    memory.TASK_PAYLOAD: STORAGE_CLASS["TaskPayloadWorkgroupEXT"],
}
_BY_INDEX: Final = [_STORAGE_CLASSES[space] for space in memory.EVERY_SPACE]
_WORD_BITS: Final = 32  # A scalar of any other width has a capability, such as `Float16`.
_OFFSET: Final = DECORATION["Offset"]
# An image type's "Sampled" operand.
_FOR_SAMPLING: Final = 1
_FOR_STORAGE: Final = 2

# The formats that need no capability.
_BASIC_FORMATS: Final = """
    Rgba32f Rgba16f R32f Rgba8 Rgba8Snorm Rgba32i Rgba16i Rgba8i R32i
    Rgba32ui Rgba16ui Rgba8ui R32ui
""".split()


def storage_class(space: AddressSpace) -> i64:
    return _BY_INDEX[space.index]


class Declarations:
    """An id of 0 in any of the tables means that the thing is not declared yet."""

    def __init__(self, out: Sections) -> None:
        self.out: Final = out
        self.words: Final = out.declarations
        self._vectors: Final = [0] * len(types.VECTORS)  # Scalars too.
        self._types: dict[Type, int] = {}
        self._laid_out: dict[Type, int] = {}
        self._blocks: dict[Type, int] = {}
        self._pointers = IdTable()  # By pointee and storage class.
        self._by_operands: dict[tuple[int, ...], int] = {}
        self._scalars = IdTable()  # Constants of one word, by type and bits.
        self._composites: dict[bytes, int] = {}
        self._aggregates: dict[Constant, int] = {}

    def _declare(self, opcode: i64, a: i64 = ABSENT, b: i64 = ABSENT, more: i64 = 0) -> i64:
        id = self.out.new_id()
        self.words.emit(opcode, id, a, b, more=more)
        return id

    # Types.

    def unique_type(self, opcode: i64, operands: list[int]) -> i64:
        """SPIR-V forbids duplicates, and several WGSL types may map to one."""
        key = tuple([opcode] + operands)
        id = self._by_operands.get(key, 0)
        if not id:
            id = self._by_operands[key] = self._declare(opcode, more=len(operands))
            self.words.extend(operands)
        return id

    def type(self, type: Type) -> i64:
        if type.width and (id := self._vectors[type.index]):
            return id
        return self._other_type(type)

    def _other_type(self, type: Type) -> i64:
        """Any but a scalar or vector that has been declared."""
        if type.width:
            id = self._vectors[type.index] = self._new_type(type)
        else:
            id = self._types.get(type, 0)
            if not id:
                id = self._types[type] = self._new_type(type)
        return id

    def _new_type(self, type: Type) -> i64:
        if isinstance(type, Array):
            return self._array(type, self.type(type.element))
        if isinstance(type, Struct):
            return self._struct(type, [self.type(member.type) for member in type.members])
        if isinstance(type, BindingArray):
            return self.binding_array(type, self.type(type.element))
        if isinstance(type, Indexable):
            opcode = op.OpTypeVector if type.width else op.OpTypeMatrix
            return self._declare(opcode, self.type(type.element), type.count)
        if isinstance(type, Atomic):
            return self.type(types.U64 if type.has_wide_atomic else type.element)
        if isinstance(type, Texture):
            return self._image(type)
        if isinstance(type, Sampler):
            return self.unique_type(op.OpTypeSampler, [])
        if type is types.VOID:
            return self._declare(op.OpTypeVoid)
        return self._scalar(type.kind) if type.width else self._native_type(type)

    def _native_type(self, type: Type) -> i64:
        if isinstance(type, CooperativeMatrix):
            self.out.require("CooperativeMatrixKHR")
            component = self.type(types.scalar(type.component))
            shape = [
                self.number(n) for n in (SCOPE["Subgroup"], type.rows, type.columns, type.role)
            ]
            return self.unique_type(op.OpTypeCooperativeMatrixKHR, [component, *shape])
        self.out.require("RayQueryKHR")
        if isinstance(type, RayQuery):
            return self.unique_type(op.OpTypeRayQueryKHR, [])
        assert isinstance(type, AccelerationStructure)
        return self.unique_type(op.OpTypeAccelerationStructureKHR, [])

    def binding_array(self, array: BindingArray, element: i64) -> i64:
        """It has no stride, even if its elements are blocks."""
        if not array.count:
            self.out.require("RuntimeDescriptorArray")
        return self._array(array, element)

    def _scalar(self, kind: Kind) -> i64:
        if kind is BOOL_KIND:
            return self._declare(op.OpTypeBool)
        if kind.is_abstract or kind is NO_KIND:
            raise unhandled(kind)
        if kind.bits != _WORD_BITS:
            self.out.require(("Float" if kind.is_float else "Int") + str(kind.bits))
        if kind.is_float:
            return self._declare(op.OpTypeFloat, kind.bits)
        return self._declare(op.OpTypeInt, kind.bits, int(kind.is_signed))

    def _array(self, array: Indexable, element: i64) -> i64:
        if array.count:
            return self._declare(op.OpTypeArray, element, self.number(array.count))
        return self._declare(op.OpTypeRuntimeArray, element)

    def _struct(self, struct: Struct, members: list[int]) -> i64:
        id = self._declare(op.OpTypeStruct, more=len(members))
        self.words.extend(members)
        self.out.name(id, struct.name)
        for index, member in enumerate(struct.members):
            self.out.name(id, member.name, index)
        return id

    def _image(self, texture: Texture) -> i64:
        format = FORMATS[texture.format].spirv if texture.format else "Unknown"
        if texture.format == INT64_FORMAT:
            self.out.require("Int64ImageEXT")
        elif texture.format and format not in _BASIC_FORMATS:
            self.out.require("StorageImageExtendedFormats")
        if texture.dimension == "1d":
            self.out.require("Image1D" if texture.format else "Sampled1D")
        if texture.dimension == "cube" and texture.is_arrayed:
            self.out.require("SampledCubeArray")
        operands = [
            self.type(types.scalar(texture.texel_kind)),
            DIM[texture.dimension.title()],
            int(texture.is_depth),
            int(texture.is_arrayed),
            int(texture.is_multisampled),
            _FOR_STORAGE if texture.format else _FOR_SAMPLING,
            IMAGE_FORMAT[format],
        ]
        return self.unique_type(op.OpTypeImage, operands)

    def pointer(self, space: AddressSpace, pointee: i64) -> i64:
        number = storage_class(space)
        id = self._pointers.setdefault(pointee, number, self.out.bound)
        return self._declare(op.OpTypePointer, number, pointee) if id == self.out.bound else id

    # Types as buffers hold them. They are declared apart, as Vulkan forbids layouts elsewhere.

    def block(self, type: Type, variable_name: str) -> i64:
        """A buffer's outermost type must be a structure: its own, or one around anything else.

        Buffers of one type share a block, which is named after the first of them.
        """
        if isinstance(type, BindingArray):
            return self.binding_array(type, self.block(type.element, variable_name))
        id = self._blocks.get(type, 0)
        if not id:
            if isinstance(type, Struct):
                id = self._laid_out_struct(type)
            else:
                id = self._declare(op.OpTypeStruct, self._laid_out_type(type))
                self.out.name(id, variable_name + "_block")
                self.out.name(id, "inner", 0)
                self._place_member(id, 0, type, 0)
            self.out.decorate(id, DECORATION["Block"])
            self._blocks[type] = id
        return id

    def _laid_out_type(self, type: Type) -> i64:
        if not isinstance(type, (Array, Struct)):
            return self.type(type)
        id = self._laid_out.get(type, 0)
        if not id:
            if isinstance(type, Struct):
                id = self._laid_out_struct(type)
            else:
                id = self._array(type, self._laid_out_type(type.element))
                self.out.decorate(id, DECORATION["ArrayStride"], type.stride)
            self._laid_out[type] = id
        return id

    def _laid_out_struct(self, struct: Struct) -> i64:
        id = self._struct(struct, [self._laid_out_type(member.type) for member in struct.members])
        for index, member in enumerate(struct.members):
            self._place_member(id, index, member.type, member.offset)
        return id

    def _place_member(self, struct: i64, index: i64, type: Type, offset: int) -> None:
        self.out.decorate_member(struct, index, _OFFSET, offset)
        while isinstance(type, Array):
            type = type.element
        if isinstance(type, Matrix):
            self.out.decorate_member(struct, index, DECORATION["ColMajor"])
            self.out.decorate_member(struct, index, DECORATION["MatrixStride"], type.stride)

    # Constants.

    def constant(self, constant: Constant) -> i64:
        if isinstance(constant, Int):
            return self._integer(constant.type, constant.value)
        if isinstance(constant, Float):
            return self._float(constant)
        assert isinstance(constant, Composite)
        if not isinstance(constant.type, (Array, Struct)):
            return self._composite(constant)
        # One array may be a part of others many times over, so each is looked into only once.
        id = self._aggregates.get(constant, 0)
        if not id:
            id = self._aggregates[constant] = self._composite(constant)
        return id

    def number(self, value: int) -> i64:
        return self._integer(types.U32, value)

    def _integer(self, type: Type, value: int) -> i64:
        """The low word comes first. A narrow integer's sign fills its word."""
        low = value & U32_KIND.mask
        if type.kind.bits <= _WORD_BITS:
            return self._one_word(type, low)
        key = (op.OpConstant, self.type(type), low, value >> _WORD_BITS & U32_KIND.mask)
        if key not in self._by_operands:
            id = self._by_operands[key] = self.out.new_id()
            self.words.emit(op.OpConstant, key[1], id, key[2], key[3])
        return self._by_operands[key]

    def _float(self, constant: Float) -> i64:
        if constant.type is types.F32:
            return self._one_word(constant.type, self.words.bits_of(constant.value))
        if constant.type is types.F16:
            return self._one_word(constant.type, self.words.half_bits_of(constant.value))
        return self._integer(constant.type, int.from_bytes(arithmetic.to_bytes(constant), "little"))

    def _one_word(self, type: Type, bits: i64) -> i64:
        type_id, out = self.type(type), self.out
        id = self._scalars.setdefault(type_id, bits, out.bound)
        if id == out.bound:
            out.new_id()
            if type is types.BOOL:
                self.words.emit(op.OpConstantTrue if bits else op.OpConstantFalse, type_id, id)
            else:
                self.words.emit(op.OpConstant, type_id, id, bits)
        return id

    def _composite(self, constant: Composite) -> i64:
        parts = BytesWriter()  # Their ids, which as bytes make a key with no object for each.
        if not _is_zero(constant):
            for element in constant.elements:
                write_u32_le(parts, u32(self.constant(element)))
        count, type_id = len(parts) >> 2, self.type(constant.type)
        write_u32_le(parts, u32(type_id))
        key = parts.getvalue()
        id = self._composites.setdefault(key, self.out.bound)
        if id == self.out.bound:
            opcode = op.OpConstantComposite if count else op.OpConstantNull
            self.words.emit(opcode, type_id, self.out.new_id(), more=count)
            buffer = self.words.buffer
            buffer.write(key)
            buffer.truncate(len(buffer) - 4)  # The type is written already.
        return id


def _is_zero(constant: Constant) -> bool:
    """Looks no deeper than a matrix, as nested arrays can be vast."""
    if isinstance(constant, Composite):
        return all(element.type.depth < 2 and _is_zero(element) for element in constant.elements)
    if isinstance(constant, Float):
        return constant.value == 0.0 and math.copysign(1.0, constant.value) > 0.0
    return isinstance(constant, Int) and constant.value == 0
