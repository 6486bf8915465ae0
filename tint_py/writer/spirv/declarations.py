"""Declares each type and constant once, when it is first needed."""

from __future__ import annotations

import math
from typing import Final

from tint_py.core import arithmetic, memory, types
from tint_py.core.constants import Composite, Constant, Float, Int, u32
from tint_py.core.memory import AddressSpace
from tint_py.core.textures import Sampler, Texture
from tint_py.core.types import Array, Atomic, Indexable, Matrix, Struct, Type
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv.enumerants import DIM, IMAGE_FORMAT, STORAGE_CLASS
from tint_py.writer.spirv.sections import Sections, Words

STORAGE_CLASSES: Final = {
    memory.FUNCTION: STORAGE_CLASS["Function"],
    memory.PRIVATE: STORAGE_CLASS["Private"],
    memory.WORKGROUP: STORAGE_CLASS["Workgroup"],
    memory.UNIFORM: STORAGE_CLASS["Uniform"],
    memory.STORAGE: STORAGE_CLASS["StorageBuffer"],
    memory.IMMEDIATE: STORAGE_CLASS["PushConstant"],
    memory.HANDLE: STORAGE_CLASS["UniformConstant"],
    memory.INPUT: STORAGE_CLASS["Input"],
    memory.OUTPUT: STORAGE_CLASS["Output"],
}

_IRREGULAR_FORMATS: Final = {
    "bgra8unorm": "Rgba8",
    "rgb10a2unorm": "Rgb10A2",
    "rgb10a2uint": "Rgb10a2ui",
    "rg11b10ufloat": "R11fG11fB10f",
}
_ENCODINGS: Final = {"unorm": "", "snorm": "Snorm", "uint": "ui", "sint": "i", "float": "f"}
# The formats that need no capability.
_BASIC_FORMATS: Final = """
    Rgba32f Rgba16f R32f Rgba8 Rgba8Snorm Rgba32i Rgba16i Rgba8i R32i
    Rgba32ui Rgba16ui Rgba8ui R32ui
""".split()


def _image_format(format: str) -> str:
    if format in _IRREGULAR_FORMATS:
        return _IRREGULAR_FORMATS[format]
    channels = format.rstrip("abcdefghijklmnopqrstuvwxyz")
    return channels.capitalize() + _ENCODINGS[format[len(channels) :]]


class Declarations:
    def __init__(self, out: Sections) -> None:
        self.out = out
        self._types: dict[Type, int] = {}
        self._laid_out: dict[Type, int] = {}
        self._pointers: dict[int, int] = {}
        self._unique: dict[tuple[int, ...], int] = {}
        self._integers: dict[int, int] = {}
        self._floats: dict[float, int] = {}
        self._halves: dict[float, int] = {}
        self._composites: dict[Constant, int] = {}

    def _declare(self, opcode: int, operands: Words) -> int:
        return self.out.define(self.out.declarations, opcode, 0, operands)

    def unique_type(self, opcode: int, operands: Words) -> int:
        """SPIR-V forbids duplicates, and several WGSL types may map to one."""
        key = (opcode, *operands)
        id = self._unique.get(key, 0)
        if not id:
            id = self._unique[key] = self._declare(opcode, operands)
        return id

    def type(self, type: Type) -> int:
        id = self._types.get(type, 0)
        if not id:
            id = self._types[type] = self._new_type(type)
        return id

    def _new_type(self, type: Type) -> int:
        if isinstance(type, (Array, Struct)):
            return self._aggregate(type, False)
        if isinstance(type, Indexable):
            opcode = op.OpTypeVector if type.width else op.OpTypeMatrix
            return self._declare(opcode, [self.type(type.element), type.count])
        if isinstance(type, Atomic):
            if not type.has_wide_atomic:
                return self.type(type.element)
            self.out.require("Int64")
            return self._declare(op.OpTypeInt, [64, 0])
        if isinstance(type, Texture):
            return self._image(type)
        if isinstance(type, Sampler):
            return self.unique_type(op.OpTypeSampler, [])
        if type is types.F16:
            self.out.require("Float16")
        if types.is_float(type.kind):
            return self._declare(op.OpTypeFloat, [type.size * 8])
        if types.is_integer(type.kind):
            return self._declare(op.OpTypeInt, [32, int(type is types.I32)])
        return self._declare(op.OpTypeBool if type is types.BOOL else op.OpTypeVoid, [])

    def _image(self, texture: Texture) -> int:
        format = _image_format(texture.format) if texture.format else "Unknown"
        if texture.format and format not in _BASIC_FORMATS:
            self.out.require("StorageImageExtendedFormats")
        if texture.dimension == "1d":
            self.out.require("Image1D" if texture.format else "Sampled1D")
        if texture.dimension == "cube" and texture.is_arrayed:
            self.out.require("SampledCubeArray")
        operands = [
            self.type(types.SCALARS[texture.texel_kind]),
            DIM[texture.dimension.title()],
            int(texture.is_depth),
            int(texture.is_arrayed),
            int(texture.is_multisampled),
            2 if texture.format else 1,
            IMAGE_FORMAT[format],
        ]
        return self.unique_type(op.OpTypeImage, operands)

    def laid_out(self, type: Type) -> int:
        """The type as a buffer holds it. Vulkan forbids layouts on types in some other places."""
        if type.width or not isinstance(type, (Array, Struct)):
            return self.type(type)
        id = self._laid_out.get(type, 0)
        if not id:
            id = self._laid_out[type] = self._aggregate(type, True)
        return id

    def _aggregate(self, type: Type, has_layout: bool) -> int:
        out = self.out
        if isinstance(type, Array):
            element = self.laid_out(type.element) if has_layout else self.type(type.element)
            if type.count:
                id = self._declare(op.OpTypeArray, [element, self.constant(u32(type.count))])
            else:
                id = self._declare(op.OpTypeRuntimeArray, [element])
            if has_layout:
                out.decorate(id, "ArrayStride", type.stride)
            return id
        assert isinstance(type, Struct)
        members = [self.laid_out(m.type) if has_layout else self.type(m.type) for m in type.members]
        id = self._declare(op.OpTypeStruct, members)
        out.name(id, type.name)
        if type.is_block:
            out.decorate(id, "Block")
        for index, member in enumerate(type.members):
            out.name_member(id, index, member.name)
            if has_layout:
                out.decorate_member(id, index, "Offset", member.offset)
                inner = member.type
                while isinstance(inner, Array):
                    inner = inner.element
                if isinstance(inner, Matrix):
                    out.decorate_member(id, index, "ColMajor")
                    out.decorate_member(id, index, "MatrixStride", inner.stride)
        return id

    def pointer(self, space: AddressSpace, store: Type) -> int:
        storage_class = STORAGE_CLASSES[space]
        pointee = (
            self.laid_out(store) if not store.width and space.is_host_visible else self.type(store)
        )
        key = pointee * 16 + storage_class
        id = self._pointers.get(key, 0)
        if not id:
            id = self._pointers[key] = self._declare(op.OpTypePointer, [storage_class, pointee])
        return id

    def _declare_constant(self, opcode: int, type: Type, operands: Words) -> int:
        return self.out.define(self.out.declarations, opcode, self.type(type), operands)

    def constant(self, constant: Constant) -> int:
        type = constant.type
        if isinstance(constant, Int):
            key = constant.value * 8 + type.kind
            id = self._integers.get(key, 0)
            if not id:
                id = self._integers[key] = self._integer(constant)
        elif isinstance(constant, Float):
            known = self._halves if type is types.F16 else self._floats
            # The two zeros are equal as keys, so the infinities stand in for them.
            value = constant.value or math.copysign(math.inf, constant.value)
            id = known.get(value, 0)
            if not id:
                id = known[value] = self._declare_constant(op.OpConstant, type, [_bits(constant)])
        else:
            id = self._composites.get(constant, 0)
            if not id:
                assert isinstance(constant, Composite)
                id = self._composites[constant] = self._composite(constant)
        return id

    def _integer(self, constant: Int) -> int:
        type, value = constant.type, constant.value
        if type is types.BOOL:
            return self._declare_constant(
                op.OpConstantTrue if value else op.OpConstantFalse, type, []
            )
        return self._declare_constant(op.OpConstant, type, [value & arithmetic.U32_MAX])

    def _composite(self, constant: Composite) -> int:
        parts = (
            [] if _is_zero(constant) else [self.constant(element) for element in constant.elements]
        )
        opcode = op.OpConstantComposite if parts else op.OpConstantNull
        key = (opcode, self.type(constant.type), *parts)
        id = self._unique.get(key, 0)
        if not id:
            id = self._unique[key] = self._declare_constant(opcode, constant.type, parts)
        return id


def _bits(constant: Float) -> int:
    data = arithmetic.to_bytes(constant)
    return data[0] | data[1] << 8 | (data[2] << 16 | data[3] << 24 if len(data) == 4 else 0)


def _is_zero(constant: Constant) -> bool:
    """Looks no deeper than a matrix, as nested arrays can be vast."""
    if isinstance(constant, Composite):
        return all(element.type.depth < 2 and _is_zero(element) for element in constant.elements)
    if isinstance(constant, Float):
        return constant.value == 0.0 and math.copysign(1.0, constant.value) > 0.0
    return isinstance(constant, Int) and constant.value == 0
