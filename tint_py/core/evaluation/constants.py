"""Values known at compile time. They are immutable, and serve as IR operands as they are."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.native import i64, mypyc_attr
from tint_py.core.typesystem.kinds import F32_KIND
from tint_py.core.typesystem.types import (
    ABSTRACT_INT,
    BOOL,
    U32,
    Matrix,
    Type,
    Vector,
    component_count,
    component_type,
    scalar,
)


@mypyc_attr(acyclic=True)
class Value:
    """A constant, or anything else that the IR can use as an operand."""

    def __init__(self, type: Type) -> None:
        self.type = type
        # These two are never set on a constant: programs share those.
        self.id: i64 = 0  # A writer's to assign.
        # Once a rewrite sets this, the value's users mean that one instead, which spares finding
        # and changing them. A replaced instruction stays in its block, where it does nothing.
        self.replacement: Value | None = None


@mypyc_attr(acyclic=True)
class Constant(Value):
    pass


@mypyc_attr(acyclic=True, free_list_len=1)
class Int(Constant):
    """An integer within its type's range, or a bool as 0 or 1."""

    def __init__(self, type: Type, value: int) -> None:
        Value.__init__(self, type)
        self.value = value


@mypyc_attr(acyclic=True, free_list_len=1)
class Float(Constant):
    """A finite number that its type represents exactly."""

    def __init__(self, type: Type, value: float) -> None:
        Value.__init__(self, type)
        self.value = value


@mypyc_attr(acyclic=True)
class Composite(Constant):
    """A zeroed array or structure, which may be huge, has no elements."""

    def __init__(self, type: Type, elements: list[Constant]) -> None:
        Value.__init__(self, type)
        self.elements = elements


FALSE: Final = Int(BOOL, 0)
TRUE: Final = Int(BOOL, 1)
_SMALL: Final = 33
_SMALL_U32S: Final = [Int(U32, value) for value in range(_SMALL)]
_SMALL_ABSTRACT_INTS: Final = [Int(ABSTRACT_INT, value) for value in range(_SMALL)]


def boolean(value: bool) -> Int:
    return TRUE if value else FALSE


def integer(type: Type, value: int) -> Int:
    """Most are small, and those are shared."""
    if 0 <= value < _SMALL:
        if type is U32:
            return _SMALL_U32S[value]
        if type is ABSTRACT_INT:
            return _SMALL_ABSTRACT_INTS[value]
    return Int(type, value)


def u32(value: int) -> Int:
    return integer(U32, value)


def splat(type: Type, one: Constant) -> Constant:
    """The scalar or vector with every component equal."""
    return one if type.width == 1 else Composite(type, [one] * type.width)


def number(type: Type, value: int) -> Constant:
    """A whole number in each component of a scalar or vector, of any kind."""
    one = scalar(type.kind)
    return splat(type, Float(one, float(value)) if type.kind.is_float else integer(one, value))


def zero(type: Type) -> Constant:
    if type.width:
        return number(type, 0)
    if isinstance(type, Matrix):
        return Composite(type, [zero(type.element)] * type.count)
    return Composite(type, [])


def component(composite: Constant, index: int) -> Constant:
    assert isinstance(composite, Composite)
    if composite.elements:
        return composite.elements[index]
    return zero(component_type(composite.type, index))


def components(constant: Constant) -> list[Constant]:
    """A vector's scalars, a matrix's columns, or a scalar by itself."""
    return constant.elements if isinstance(constant, Composite) else [constant]


def assemble(type: Type, parts: list[Constant]) -> Constant:
    """The inverse of `components`."""
    return parts[0] if type.width == 1 else Composite(type, parts)


def int_value(constant: Value | None) -> int:
    assert isinstance(constant, Int)
    return constant.value


def float_value(constant: Constant) -> float:
    assert isinstance(constant, Float)
    return constant.value


def ints(constant: Constant) -> list[int]:
    return [int_value(part) for part in components(constant)]


def floats(constant: Constant) -> list[float]:
    return [float_value(part) for part in components(constant)]


def spell(constant: Constant, depth: int = 3) -> str:
    """A constant as WGSL would write it, with `...` for what is long or deeply nested."""
    type = constant.type
    suffix = type.kind.suffix
    if isinstance(constant, Int):
        return str(bool(constant.value)).lower() if type is BOOL else f"{constant.value}{suffix}"
    if isinstance(constant, Float):
        return (
            f"{constant.value:.9g}" if type.kind.bits <= F32_KIND.bits else repr(constant.value)
        ) + suffix
    assert isinstance(constant, Composite)
    shown = constant.elements[:16] if depth or isinstance(type, Vector) else []
    parts = [spell(element, max(depth - 1, 0)) for element in shown]
    if constant.elements and len(shown) < component_count(type):
        parts.append("...")
    return f"{type.name}({', '.join(parts)})"
