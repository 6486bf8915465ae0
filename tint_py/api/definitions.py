"""Names with values, as `-D` and variants give them, in the keywords of `load`."""

from __future__ import annotations

from collections.abc import Mapping

from tint_py.core.annotations import Any


def with_definitions(keywords: Mapping[str, Any], defined: Mapping[str, Any]) -> dict[str, Any]:
    """A bool sets a feature. Any other value sets a constant, and a feature that is on unless 0."""
    features = {name: _is_on(value) for name, value in defined.items()}
    constants = {name: value for name, value in defined.items() if not isinstance(value, bool)}
    return {
        **keywords,
        "features": {**(keywords.get("features") or {}), **features},
        "constants": {**(keywords.get("constants") or {}), **constants},
    }


def _is_on(value: object) -> bool:
    if isinstance(value, str):
        number = value.rstrip("liufh")
        try:
            return (float.fromhex(number) if "x" in number.lower() else float(number)) != 0
        except (ValueError, OverflowError):
            pass
    return bool(value)
