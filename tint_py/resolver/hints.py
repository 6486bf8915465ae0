"""Suggestions for types that do not fit, and for names that do not mean what was intended."""

from __future__ import annotations

from collections.abc import Container

from tint_py.core.builtins.function_table import BUILTIN_FUNCTIONS, DERIVATIVE, Builtin
from tint_py.core.builtins.predeclared import NATIVE_NAMES, PREDECLARED_NAMES, TYPE_NAMES
from tint_py.core.language import memory
from tint_py.core.typesystem.kinds import BOOL_KIND, NO_KIND
from tint_py.core.typesystem.types import BOOL, RUNTIME_SIZED, Array, Matrix, Pointer, Type, Vector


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


def stage_hint(builtin: Builtin) -> str:
    """For a call in a stage that does not have the function."""
    if not builtin.traits & DERIVATIVE:
        return ""
    why = "only a fragment has neighbours to take derivatives from"
    if builtin.name == "textureSampleCompare":
        return f"{why}: use 'textureSampleCompareLevel', which samples level 0"
    if builtin.name.startswith("texture"):
        return f"{why}: name the mip level, as in 'textureSampleLevel(t, s, coords, 0)'"
    return why


def product_hint(left: Type, right: Type) -> str:
    """For a matrix and a vector or matrix whose sizes do not allow their product."""
    if isinstance(left, Matrix) and isinstance(right, Vector):
        wanted, side, example = left.count, "columns", "m * {}"
    elif isinstance(left, Vector) and isinstance(right, Matrix):
        wanted, side, example = right.rows, "rows", "{} * m"
    elif isinstance(left, Matrix) and isinstance(right, Matrix) and left.count != right.rows:
        return f"the left has {left.count} columns, so the right needs as many rows"
    else:
        return ""
    given = left.width or right.width
    need = f"the matrix has {wanted} {side}, so the vector needs {wanted} components"
    if given > wanted:
        return f"{need}: write '{example.format('v.' + 'xyz'[:wanted])}'"
    if given + 1 == wanted:
        point = example.format(f"vec{wanted}(v, 1)")
        return f"{need}: write '{point}' for a point, or 0 in place of the 1 for a direction"
    return need if given < wanted else ""


def resizing_hint(found: Type, wanted: Type) -> str:
    """For a matrix that is to be made of one other value, as GLSL allows."""
    if not isinstance(wanted, Matrix):
        return ""
    if found.width == 1:
        return "WGSL makes no matrix of one number: list every column"
    if not isinstance(found, Matrix):
        return ""
    if wanted.count > found.count or wanted.rows > found.rows:
        return "WGSL does not resize a matrix: list every column, as in 'vec4(m[0], 0)'"
    swizzle = "." + "xyz"[: wanted.rows] if wanted.rows < found.rows else ""
    columns = ", ".join([f"m[{index}]{swizzle}" for index in range(wanted.count)])
    return f"WGSL does not resize a matrix: write 'mat{wanted.count}x{wanted.rows}({columns})'"


def length_hint(type: Type) -> str:
    """For `a.length`."""
    if isinstance(type, Vector):
        return "write 'length(v)'"
    if not isinstance(type, Array):
        return ""
    if type.footprint == RUNTIME_SIZED:
        return "write 'arrayLength(&...)'"
    return "its length is in its type: give that a name with 'const', and use the name in both"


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
