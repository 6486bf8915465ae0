"""Reads the values of flags. Each function takes one word of the command line."""

from __future__ import annotations

from argparse import ArgumentTypeError

from tint_py.api import VENDORS

Slot = tuple[int, int]

_LARGEST_U32 = 2**32 - 1


def _expected(form: str, text: str) -> ArgumentTypeError:
    return ArgumentTypeError(f"expected {form} but found '{text}'")


def _number(text: str) -> float:
    if text in ("true", "false"):
        return float(text == "true")
    return float.fromhex(text) if "x" in text.lower() else float(text)


def _slot(text: str) -> Slot:
    group, binding = map(int, text.split(":"))
    if not 0 <= group <= _LARGEST_U32 or not 0 <= binding <= _LARGEST_U32:
        raise ValueError
    return group, binding


def overrides(text: str) -> list[tuple[str, float]]:
    try:
        pairs = [pair.split("=") for pair in text.split(",") if pair]
        return [(key.strip(), _number(value.strip())) for key, value in pairs]
    except (ValueError, OverflowError):
        raise _expected("NAME=NUMBER,...", text) from None


def remapping(text: str) -> list[tuple[Slot, Slot]]:
    try:
        moves = [move.split("=") for move in text.split(",")]
        return [(_slot(old), _slot(new)) for old, new in moves]
    except ValueError:
        raise _expected("GROUP:BINDING=SET:BINDING,...", text) from None


def positive(text: str) -> int:
    try:
        if int(text) > 0:
            return int(text)
    except ValueError:
        pass
    raise _expected("a positive number", text)


def vendors(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",") if name]
    for name in names:
        if name != "all" and name not in VENDORS:
            raise _expected(f"{', '.join(VENDORS)} or all", name)
    return names
