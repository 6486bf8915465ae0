"""Suggestions for types that do not fit, and for names that do not mean what was intended."""

from __future__ import annotations

from collections.abc import Container

from tint_py.core.builtins.function_table import BUILTIN_FUNCTIONS
from tint_py.core.builtins.predeclared import NATIVE_NAMES, PREDECLARED_NAMES, TYPE_NAMES
from tint_py.core.language import memory
from tint_py.core.typesystem.kinds import BOOL_KIND, NO_KIND
from tint_py.core.typesystem.types import BOOL, Pointer, Type


def conversion_hint(found: Type, wanted: Type) -> str:
    if found.name == wanted.name:
        return "sizes that are override-expressions match only if both name the same override"
    if isinstance(wanted, Pointer) and wanted.store is found:
        return "take its address with '&'"
    if isinstance(found, Pointer) and found.store is wanted:
        return "dereference it with '*'"
    if wanted is BOOL and found.width:
        if found.kind is BOOL_KIND:
            return "reduce it with 'all(...)' or 'any(...)'"
        return "numbers are not conditions: compare with zero" if found.width == 1 else ""
    if wanted.width and found.width == wanted.width and not wanted.is_abstract:
        return f"WGSL does not convert implicitly: write '{wanted.name}(...)'"
    if found.width > wanted.width > 0:
        return f"pick components with a swizzle, such as '.{'xyz'[: wanted.width]}'"
    if wanted.width > 1 and found.width == 1:
        return f"fill a vector with 'vec{wanted.width}(...)'"
    return ""


def hiding_hint(name: str) -> str:
    """For a declaration that is found where the predeclared name was probably meant."""
    if name not in PREDECLARED_NAMES or name in NATIVE_NAMES:
        return ""
    kinds: dict[str, Container[str]] = {
        "type": TYPE_NAMES,
        "built-in function": BUILTIN_FUNCTIONS,
        "address space": memory.ADDRESS_SPACES,
        "access mode": memory.ACCESS_MODES,
    }
    what = next((kind for kind, names in kinds.items() if name in names), "texel format")
    return f"the name '{name}' hides the {what} '{name}': rename the declaration"


def mixing_hint(left: Type, right: Type) -> str:
    """For two operands of different scalar types."""
    if left.kind == right.kind or NO_KIND in (left.kind, right.kind):
        return ""
    if left.is_abstract or right.is_abstract:
        concrete, abstract = (right, left) if left.is_abstract else (left, right)
        if concrete.kind.is_integer and not abstract.kind.is_integer:
            return "integers do not convert to floating point implicitly: write 'f32(...)'"
        return ""
    return f"WGSL does not mix '{left.name}' with '{right.name}': convert one of them explicitly"
