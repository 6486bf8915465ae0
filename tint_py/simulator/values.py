"""How a WGSL value is held for many invocations at once.

The last axis of an array is the lane. Its length is 1 if every lane has the same value, which
broadcasting makes both cheap and invisible. Components come before it, and a structure is a tuple:

    f32              (lanes,)            array<vec3f, 8>              (8, 3, lanes)
    mat2x3f          (2, 3, lanes)       array<struct { f32, u32 }, 8>    ((8, lanes), (8, lanes))

Values are never changed in place. An inactive lane holds anything.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tint_py.core.evaluation.constants import Composite, Constant, Float, Int
from tint_py.core.typesystem.kinds import CONCRETE_KINDS, Kind
from tint_py.core.typesystem.types import CooperativeMatrix, Indexable, Struct, Type, scalar

Numbers: TypeAlias = NDArray[Any]
Data: TypeAlias = Any  # `Numbers`, or a tuple of `Data`, as its WGSL type says.

DTYPES: dict[Kind, np.dtype[Any]] = {kind: np.dtype(kind.code) for kind in CONCRETE_KINDS.values()}


def unsigned(integers: Numbers) -> Numbers:
    """The same bits, with no sign."""
    return integers.view(f"u{integers.itemsize}")


def each_leaf(function: Callable[..., Any], *values: Data) -> Data:
    """Apply a function to the corresponding arrays of values of one type."""
    if isinstance(values[0], tuple):
        return tuple(each_leaf(function, *members) for members in zip(*values, strict=True))
    return function(*values)


def leaves(value: Data) -> list[Any]:
    if isinstance(value, tuple):
        return [leaf for member in value for leaf in leaves(member)]
    return [value]


def blend(mask: Numbers, chosen: Data, others: Data) -> Data:
    return each_leaf(lambda a, b: np.where(mask, a, b), chosen, others)


def any_component(condition: Numbers) -> Data:
    return condition.reshape(-1, condition.shape[-1]).any(0) if condition.ndim > 1 else condition


def stack(parts: Sequence[Numbers]) -> Numbers:
    """Join arrays along a new first axis. Some may have one lane, and some all."""
    lanes = max(part.shape[-1] for part in parts)
    result = np.empty((len(parts), *parts[0].shape[:-1], lanes), parts[0].dtype)
    for index, part in enumerate(parts):
        result[index] = part
    return result


def construct(type: Type, parts: list[Data]) -> Data:
    if isinstance(type, Struct):
        return tuple(parts)
    if type.width:
        return stack([row for part in parts for row in (part if part.ndim > 1 else [part])])
    return each_leaf(lambda *elements: stack(elements), *parts)


def shuffle(first: Numbers, second: Numbers, indices: list[int]) -> Numbers:
    rows = [*first, *second]
    return stack([rows[index] for index in indices])


def zeros(type: Type, outer: tuple[int, ...] = ()) -> Data:
    """The zero value, which takes no memory however large it is."""
    if isinstance(type, Struct):
        return tuple(zeros(member.type, outer) for member in type.members)
    if isinstance(type, Indexable):
        return zeros(type.element, (*outer, type.count))
    if isinstance(type, CooperativeMatrix):
        return zeros(scalar(type.component), (*outer, type.rows, type.columns))
    return np.broadcast_to(np.zeros(1, DTYPES[type.kind]), (*outer, 1))


def from_constant(constant: Constant) -> Data:
    if isinstance(constant, Int | Float):
        return np.array([constant.value], DTYPES[constant.type.kind])
    assert isinstance(constant, Composite)
    if not constant.elements:
        return zeros(constant.type)
    return construct(constant.type, [from_constant(element) for element in constant.elements])


def in_lane(numbers: Numbers | int, lane: int) -> Any:
    """What one invocation has of an array, or of a plain number that all share."""
    if isinstance(numbers, int):
        return numbers
    return numbers[..., lane if numbers.shape[-1] > 1 else 0][()]


def spell(value: Any, limit: int = 16) -> str:
    """One invocation's value, as `in_lane` or `to_host` gives it, on one line."""
    if isinstance(value, np.void):
        members = [f"{name}: {spell(value[name], 4)}" for name in value.dtype.names or ()]
        return "{" + ", ".join(members) + "}"
    if isinstance(value, np.ndarray | tuple):
        parts = [spell(part, 4) for part in value[:limit]] + ["..."] * (len(value) > limit)
        return "(" + ", ".join(parts) + ")"
    return str(value).lower()
