"""The name and operands of every instruction and enumerant, the vendors' included.

An operand is the name of an enumeration, or letters: T for the result's type, R for the result,
i for an id, n for a number, s for a string, x for an extended instruction, and c for a number whose
type the instruction gives. Two letters are a pair. `?` follows one that is optional, and `*` one
that repeats.
"""

from __future__ import annotations

from typing import Final

from tint_py.core.spirv import forms


class Form:
    """An instruction or an enumerant, and the operands that follow it."""

    def __init__(self, name: str, operands: list[str]) -> None:
        self.name = name
        self.operands = operands
        self.has_type = "T" in operands
        self.has_result = "R" in operands


def _table(text: str) -> dict[int, Form]:
    table = {}
    for entry in text.split():
        name, _, rest = entry.partition("=")
        parts = rest.split(",")
        table[int(parts[0])] = Form(name, parts[1:])
    return table


INSTRUCTIONS: Final = _table(forms.INSTRUCTIONS)
_TEXTS: Final = {
    section.partition("]")[0]: section.partition("]")[2]
    for section in forms.ENUMERATIONS.split("[")[1:]
}
_enumerations: Final[dict[str, dict[int, Form]]] = {}


def enumeration(kind: str) -> dict[int, Form]:
    """By value, as in `enumeration("BuiltIn")[0].name`."""
    if kind not in _enumerations:
        _enumerations[kind] = _table(_TEXTS[kind].removeprefix("|"))
    return _enumerations[kind]


def is_mask(kind: str) -> bool:
    return _TEXTS[kind].startswith("|")
