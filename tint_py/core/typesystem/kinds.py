"""The table of scalars. All that depends on one's class, width, range or spelling asks its row."""

from __future__ import annotations

import math

from tint_py.core.annotations import Final
from tint_py.core.language import extensions
from tint_py.core.language.extensions import Extension
from tint_py.core.native import i64
from tint_py.core.words import Word


class Family(Word):
    """The class of a scalar."""


BOOLEAN: Final = Family("boolean")
SIGNED: Final = Family("signed")
UNSIGNED: Final = Family("unsigned")
FLOATING: Final = Family("floating")
_NO_FAMILY: Final = Family("none")

# IEEE 754's binary formats, by width: the bits of the significand, with the implicit one.
_PRECISIONS: Final = {16: 11, 32: 24, 64: 53}
# The letters by which `struct` and NumPy know each, by width.
_CODES: Final = {
    SIGNED: {8: "b", 16: "h", 32: "i", 64: "q"},
    UNSIGNED: {8: "B", 16: "H", 32: "I", 64: "Q"},
    FLOATING: {16: "e", 32: "f", 64: "d"},
    BOOLEAN: {32: "?"},
    _NO_FAMILY: {0: ""},
}


class Kind(Word):
    """A scalar. An abstract value converts to the kind of least `rank` that will do."""

    def __init__(
        self,
        name: str,
        family: Family,
        bits: int,
        suffix: str,
        rank: int,
        extension: Extension | None,
        index: i64,
    ) -> None:
        Word.__init__(self, name)
        self.family = family
        self.bits = bits
        self.size = bits >> 3
        self.suffix = suffix  # Of a literal, if it has any.
        self.rank = rank
        self.extension = extension  # What a shader must enable to use it.
        self.is_native = extension is not None and extension.is_native
        self.index = index  # In `KINDS`, for the lists that are made from that.
        self.code = _CODES[family][bits]
        self.is_abstract = name.startswith("abstract")
        self.is_float = family is FLOATING
        self.is_signed = family is SIGNED
        self.is_unsigned = family is UNSIGNED
        self.is_integer = family is SIGNED or family is UNSIGNED

        # An integer's range, and all of its bits.
        self.mask = (1 << bits) - 1
        self.greatest = self.mask >> 1 if family is SIGNED else self.mask
        self.least = self.greatest - self.mask

        # A float's. The largest is just below 2 to the power of `exponent_limit`.
        self.precision = precision = _PRECISIONS[bits] if family is FLOATING else 1
        self.exponent_limit = limit = 1 << (bits - precision - 1) if family is FLOATING else 0
        self.largest = math.ldexp(1.0 - math.ldexp(1.0, -precision), limit)
        self.epsilon = math.ldexp(1.0, 1 - precision)  # The step from 1 to the next number.
        self.tiniest = math.ldexp(1.0, 3 - limit - precision)  # The step between subnormals.
        # Halfway from the largest to the next power of two: from here, rounding overflows.
        self.overflow = self.largest + math.ldexp(1.0, limit - precision - 1)


KINDS: Final[list[Kind]] = []


def _kind(
    name: str,
    family: Family,
    bits: int,
    suffix: str = "",
    rank: int = 0,
    extension: Extension | None = None,
) -> Kind:
    KINDS.append(Kind(name, family, bits, suffix, rank, extension, len(KINDS)))
    return KINDS[-1]


BOOL_KIND: Final = _kind("bool", BOOLEAN, 32)
ABSTRACT_INT_KIND: Final = _kind("abstract-int", SIGNED, 64)
ABSTRACT_FLOAT_KIND: Final = _kind("abstract-float", FLOATING, 64, rank=3)
I32_KIND: Final = _kind("i32", SIGNED, 32, "i", rank=1)
U32_KIND: Final = _kind("u32", UNSIGNED, 32, "u", rank=2)
F32_KIND: Final = _kind("f32", FLOATING, 32, "f", rank=4)
F16_KIND: Final = _kind("f16", FLOATING, 16, "h", rank=5, extension=extensions.F16)

I64_KIND: Final = _kind("i64", SIGNED, 64, "li", rank=6, extension=extensions.INT64)
U64_KIND: Final = _kind("u64", UNSIGNED, 64, "lu", rank=7, extension=extensions.INT64)
F64_KIND: Final = _kind("f64", FLOATING, 64, "lf", rank=10, extension=extensions.FLOAT64)
I16_KIND: Final = _kind("i16", SIGNED, 16, rank=8, extension=extensions.INT16)
U16_KIND: Final = _kind("u16", UNSIGNED, 16, rank=9, extension=extensions.INT16)
VALUE_KINDS: Final = list(KINDS)  # An expression can have any of the above.
# These are only the components of subgroup matrices.
I8_KIND: Final = _kind("i8", SIGNED, 8, extension=extensions.SUBGROUP_MATRIX)
U8_KIND: Final = _kind("u8", UNSIGNED, 8, extension=extensions.SUBGROUP_MATRIX)
# What a type has if it is not made of one scalar, as a structure is not.
NO_KIND: Final = Kind("none", _NO_FAMILY, 0, "", 0, None, len(KINDS))

CONCRETE_KINDS: Final = {kind.name: kind for kind in KINDS if not kind.is_abstract}
BY_SUFFIX: Final = {kind.suffix: kind for kind in KINDS if kind.suffix}
INFEASIBLE: Final = 1000


def kind_rank(source: Kind, target: Kind) -> int:
    """The specification's ConversionRank, between scalars. Only the order of ranks matters."""
    if source is target:
        return 0
    converts = source.is_abstract and target.rank > 0 and (target.is_float or source.is_integer)
    return target.rank if converts else INFEASIBLE


def unsigned_kind(kind: Kind) -> Kind:
    """The unsigned integer of the same width."""
    for other in KINDS:
        if other.is_unsigned and other.bits == kind.bits:
            return other
    raise unhandled(kind)


def word_kind(kind: Kind) -> Kind:
    """The 32-bit scalar of the same family."""
    return F32_KIND if kind.is_float else I32_KIND if kind.is_signed else U32_KIND


def unhandled(kind: Kind) -> NotImplementedError:
    """For code that was not written with this kind in mind, and must not guess."""
    return NotImplementedError(f"this code does not handle '{kind.name}'")
