"""The built-in functions of values alone, by the formulas of WGSL § "Built-in Functions".

Each takes and gives arrays as `values.py` lays them out, and works in its operands' precision.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import DTypeLike

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.simulator.builtins.operators import total
from tint_py.simulator.values import Data, Numbers, stack, unsigned

# Numbers.


def _clamp(e: Numbers, low: Numbers | int, high: Numbers | int) -> Data:
    return np.fmin(np.fmax(e, low), high)


def _pow(base: Numbers, exponent: Numbers) -> Data:
    """A negative base is outside WGSL's domain even if the exponent is whole, unlike in C."""
    is_negative = base < 0
    result = np.power(base, exponent)
    return np.where(is_negative, np.log2(base), result) if is_negative.any() else result


def _smoothstep(start: Numbers, end: Numbers, x: Numbers) -> Data:
    t = _clamp((x - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


# Geometry.


def _dot(a: Numbers, b: Numbers) -> Data:
    return total(a * b)


def _length(e: Numbers) -> Data:
    return np.abs(e) if e.ndim == 1 else np.sqrt(_dot(e, e))


def _cross(a: Numbers, b: Numbers) -> Data:
    return stack([a[i] * b[j] - a[j] * b[i] for i, j in ((1, 2), (2, 0), (0, 1))])


def _refract(incident: Numbers, normal: Numbers, ratio: Numbers) -> Data:
    cosine = _dot(normal, incident)
    k = 1 - ratio * ratio * (1 - cosine * cosine)
    refracted = ratio * incident - (ratio * cosine + np.sqrt(k)) * normal
    return np.where(k < 0, np.zeros_like(refracted), refracted)


def _determinant(matrix: Numbers) -> Data:
    if len(matrix) == 1:
        return matrix[0, 0]
    minors = [_determinant(np.delete(matrix[1:], row, 1)) for row in range(len(matrix))]
    return total(stack([(-1) ** row * matrix[0, row] * minor for row, minor in enumerate(minors)]))


# Bits.


def _width(e: Numbers) -> int:
    return 8 * e.itemsize


def _on_bits(function: Callable[[Numbers], Numbers]) -> Callable[[Numbers], Numbers]:
    """Extend a function of unsigned integers to signed ones."""
    return lambda e: function(unsigned(e)).view(e.dtype)


def _in_each_byte(bits: Numbers, byte: int) -> Data:
    return np.full(bits.itemsize, byte, np.uint8).view(bits.dtype)


def _count_ones(bits: Numbers) -> Data:
    each = partial(_in_each_byte, bits)
    pairs = bits - (bits >> 1 & each(0x55))
    nibbles = (pairs & each(0x33)) + (pairs >> 2 & each(0x33))
    return ((nibbles + (nibbles >> 4)) & each(0x0F)) * each(0x01) >> _width(bits) - 8


def _bit_length(bits: Numbers) -> Data:
    """With no two ones in a row, rounding to a double cannot carry into the next power of two."""
    return np.frexp((bits & ~(bits >> 1)).astype(np.float64))[1].astype(bits.dtype)


def _first_leading_bit(e: Numbers) -> Data:
    """For a negative number, the first bit that differs from the sign."""
    bits = e ^ e >> _width(e) - 1 if e.dtype.kind == "i" else e
    return (_bit_length(unsigned(bits)) - 1).view(e.dtype)


def _reverse_bits(bits: Numbers) -> Numbers:
    for shift, byte in ((1, 0x55), (2, 0x33), (4, 0x0F)):
        mask = _in_each_byte(bits, byte)
        bits = bits >> shift & mask | (bits & mask) << shift
    return bits.byteswap()


def _field(e: Numbers, offset: Numbers, count: Numbers) -> tuple[Numbers, Numbers]:
    """The part of a bit field that lies within `e`. NumPy defines a shift by the whole width."""
    offset = np.minimum(offset, _width(e))
    return offset.astype(e.dtype), np.minimum(count, _width(e) - offset).astype(e.dtype)


def _extract_bits(e: Numbers, offset: Numbers, count: Numbers) -> Data:
    offset, count = _field(e, offset, count)
    return (e << _width(e) - offset - count >> _width(e) - count) * (count != 0)


def _insert_bits(e: Numbers, new: Numbers, offset: Numbers, count: Numbers) -> Data:
    offset, count = _field(e, offset, count)
    mask = (np.ones_like(count) << count) - 1 << offset
    return e & ~mask | new << offset & mask


# Packing. `dtype` is that of a component within the word.


def _pack(dtype: DTypeLike, e: Numbers) -> Numbers:
    return np.ascontiguousarray(e.T.astype(dtype)).view(np.uint32)[:, 0]


def _unpack(dtype: DTypeLike, word: Numbers) -> Numbers:
    return np.ascontiguousarray(word)[:, None].view(dtype).T


def to_normalized(dtype: np.dtype[np.integer], e: Numbers) -> Data:
    """Numbers from 0 or -1 to 1, as the integers that stand for them."""
    scaled = np.iinfo(dtype).max * _clamp(e, -1 if dtype.kind == "i" else 0, 1)
    return np.floor(scaled + 0.5).astype(dtype)


def from_normalized(integers: Numbers) -> Data:
    return np.maximum(integers.astype(np.float32) / np.iinfo(integers.dtype).max, -1)


def _pack_normalized(dtype: type[np.integer], e: Numbers) -> Numbers:
    return _pack(dtype, to_normalized(np.dtype(dtype), e))


def _unpack_signed(word: Numbers) -> Numbers:
    return _unpack(np.int8, word).astype(np.int32)


def _unpack_unsigned(word: Numbers) -> Numbers:
    return _unpack(np.uint8, word).astype(np.uint32)


FUNCTIONS: dict[Builtin, Callable[..., Data]] = {
    fn.ALL: lambda e: np.atleast_2d(e).all(0),
    fn.ANY: lambda e: np.atleast_2d(e).any(0),
    fn.SELECT: lambda if_false, if_true, condition: np.where(condition, if_true, if_false),
    fn.ABS: np.abs,
    fn.SIGN: np.sign,
    fn.MIN: np.fmin,
    fn.MAX: np.fmax,
    fn.CLAMP: _clamp,
    fn.SATURATE: lambda e: _clamp(e, 0, 1),
    fn.ACOS: np.arccos,
    fn.ACOSH: np.arccosh,
    fn.ASIN: np.arcsin,
    fn.ASINH: np.arcsinh,
    fn.ATAN: np.arctan,
    fn.ATAN2: np.arctan2,
    fn.ATANH: np.arctanh,
    fn.COS: np.cos,
    fn.COSH: np.cosh,
    fn.SIN: np.sin,
    fn.SINH: np.sinh,
    fn.TAN: np.tan,
    fn.TANH: np.tanh,
    fn.DEGREES: lambda e: e * (180 / math.pi),
    fn.RADIANS: lambda e: e * (math.pi / 180),
    fn.EXP: np.exp,
    fn.EXP2: np.exp2,
    fn.LOG: np.log,
    fn.LOG2: np.log2,
    fn.POW: _pow,
    fn.SQRT: np.sqrt,
    fn.INVERSE_SQRT: lambda e: 1 / np.sqrt(e),
    fn.CEIL: np.ceil,
    fn.FLOOR: np.floor,
    fn.FRACT: lambda e: e - np.floor(e),
    fn.ROUND: np.rint,
    fn.TRUNC: np.trunc,
    fn.STEP: lambda edge, x: (edge <= x).astype(x.dtype),
    fn.SMOOTHSTEP: _smoothstep,
    fn.FMA: lambda a, b, c: a * b + c,
    fn.MIX: lambda a, b, t: a * (1 - t) + b * t,
    fn.QUANTIZE_TO_F16: lambda e: e.astype(np.float16).astype(np.float32),
    fn.MODF: np.modf,
    fn.FREXP: np.frexp,
    fn.LDEXP: np.ldexp,
    fn.LENGTH: _length,
    fn.DISTANCE: lambda a, b: _length(a - b),
    fn.DOT: _dot,
    fn.CROSS: _cross,
    fn.NORMALIZE: lambda e: e / _length(e),
    fn.REFLECT: lambda incident, normal: incident - 2 * _dot(normal, incident) * normal,
    fn.REFRACT: _refract,
    fn.FACE_FORWARD: lambda e1, e2, e3: np.where(_dot(e2, e3) < 0, e1, -e1),
    fn.DETERMINANT: _determinant,
    fn.TRANSPOSE: lambda matrix: matrix.swapaxes(0, 1),
    fn.COUNT_ONE_BITS: _on_bits(_count_ones),
    fn.COUNT_LEADING_ZEROS: _on_bits(lambda bits: _width(bits) - _bit_length(bits)),
    fn.COUNT_TRAILING_ZEROS: _on_bits(lambda bits: _bit_length(~bits & bits - 1)),
    fn.FIRST_LEADING_BIT: _first_leading_bit,
    fn.FIRST_TRAILING_BIT: _on_bits(lambda bits: _bit_length(bits & -bits) - 1),
    fn.REVERSE_BITS: _on_bits(_reverse_bits),
    fn.EXTRACT_BITS: _extract_bits,
    fn.INSERT_BITS: _insert_bits,
    fn.DOT_4_I8_PACKED: lambda a, b: _dot(_unpack_signed(a), _unpack_signed(b)),
    fn.DOT_4_U8_PACKED: lambda a, b: _dot(_unpack_unsigned(a), _unpack_unsigned(b)),
    fn.PACK_2X16_FLOAT: partial(_pack, np.float16),
    fn.PACK_2X16_SNORM: partial(_pack_normalized, np.int16),
    fn.PACK_2X16_UNORM: partial(_pack_normalized, np.uint16),
    fn.PACK_4X8_SNORM: partial(_pack_normalized, np.int8),
    fn.PACK_4X8_UNORM: partial(_pack_normalized, np.uint8),
    fn.PACK_4X_I8: partial(_pack, np.int8),
    fn.PACK_4X_U8: partial(_pack, np.uint8),
    fn.PACK_4X_I8_CLAMP: lambda e: _pack(np.int8, _clamp(e, -128, 127)),
    fn.PACK_4X_U8_CLAMP: lambda e: _pack(np.uint8, _clamp(e, 0, 255)),
    fn.UNPACK_2X16_FLOAT: lambda word: _unpack(np.float16, word).astype(np.float32),
    fn.UNPACK_2X16_SNORM: lambda word: from_normalized(_unpack(np.int16, word)),
    fn.UNPACK_2X16_UNORM: lambda word: from_normalized(_unpack(np.uint16, word)),
    fn.UNPACK_4X8_SNORM: lambda word: from_normalized(_unpack(np.int8, word)),
    fn.UNPACK_4X8_UNORM: lambda word: from_normalized(_unpack(np.uint8, word)),
    fn.UNPACK_4X_I8: _unpack_signed,
    fn.UNPACK_4X_U8: _unpack_unsigned,
}
