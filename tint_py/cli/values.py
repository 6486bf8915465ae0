"""Reads the values of flags. Each function takes one word of the command line."""

from __future__ import annotations

from collections.abc import Collection

from tint_py.api import GLSL_VERSIONS, TEXEL_FORMATS, VENDORS
from tint_py.cli.command_line import UsageError

Slot = tuple[int, int]

# Each format, and the suffix of its files. The first with a suffix is the one that -o chooses.
SUFFIXES = {
    "spvasm": ".spvasm",
    "spirv": ".spv",
    "c": ".h",
    "wgsl": ".wgsl",
    "ts": ".ts",
    "msl": ".metal",
    "hlsl": ".hlsl",
    "glsl": ".glsl",
    "c-structs": ".h",
    "json": ".json",
    "ir": ".ir",
    "ast": ".ast",
    "none": "",
}
LANGUAGES = ("msl", "hlsl", "glsl")
STAGE_SUFFIXES = (".vert", ".frag", ".comp")  # These mean GLSL too.

TRUTHS = {"true": True, "false": False}
COLORS = {
    **{word: word for word in ("auto", "always", "never")},
    # Tint's words. We use the terminal's own palette, which suits a dark or a light background.
    **dict.fromkeys(("true", "dark", "light"), "always"),
    **dict.fromkeys(("false", "off"), "never"),
}

_LARGEST_U32 = 2**32 - 1


def _expected(form: str, text: str) -> UsageError:
    return UsageError(f"expected {form} but found '{text}'")


def _number(text: str) -> float:
    if text in TRUTHS:
        return float(TRUTHS[text])
    return float.fromhex(text) if "x" in text.lower() else float(text)


def _slot(text: str) -> Slot:
    group, binding = map(int, text.split(":"))
    if not 0 <= group <= _LARGEST_U32 or not 0 <= binding <= _LARGEST_U32:
        raise ValueError
    return group, binding


def choice(text: str, choices: Collection[str]) -> str:
    if text not in choices:
        *others, last = choices
        raise _expected(f"{', '.join(others)} or {last}" if others else last, text)
    return text


def truth(text: str) -> bool:
    return TRUTHS[choice(text, TRUTHS)]


def format(text: str) -> str:
    if text == "hlsl-fxc":  # Tint has this format, and the next word.
        raise UsageError("tint-py does not write 'hlsl-fxc': its HLSL is for DXC")
    return "msl" if text == "metal" else choice(text, SUFFIXES)


def glsl_version(text: str) -> str:
    """The space of `300 es` may be left out."""
    return choice(text.replace(" ", "").replace("es", " es"), GLSL_VERSIONS)


def slots(text: str) -> list[tuple[Slot, int]]:
    try:
        pairs = [(_slot(place), int(n)) for place, n in (e.split("=") for e in text.split(","))]
        if all(0 <= index <= _LARGEST_U32 >> 1 for _, index in pairs):
            return pairs
    except ValueError:
        pass
    raise _expected("GROUP:BINDING=INDEX,...", text)


def overrides(text: str) -> list[tuple[str, float]]:
    try:
        pairs = [pair.split("=") for pair in text.split(",") if pair]
        return [(key.strip(), _number(value.strip())) for key, value in pairs]
    except (ValueError, OverflowError):
        raise _expected("NAME=NUMBER,...", text) from None


def definition(text: str) -> tuple[str, bool | int | float | str]:
    """A feature's value is a bool. A constant is a number, or else WGSL such as `4u`."""
    name, equals, value = text.partition("=")
    if not equals or value in TRUTHS:
        return name, TRUTHS.get(value, True)
    try:
        return name, int(value, 16 if "x" in value.lower() else 10)
    except ValueError:
        pass
    try:
        return name, _number(value)
    except (ValueError, OverflowError):
        return name, value


def names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def varied(text: str) -> list[object]:
    """`FOG,LOW/HIGH,SAMPLES=1/4`, in the shapes that `variants` takes."""
    import re

    entries: list[object] = []
    for entry in re.split(r",(?![^()]*\))", text):  # A value may be `vec2f(0,1)`.
        name, equals, listed = entry.strip().partition("=")
        if equals:
            entries.append({name: [definition(f"={word}")[1] for word in listed.split("/")]})
        else:
            entries.append(name.split("/") if "/" in name else name)
    return entries


def package(text: str) -> tuple[str, str]:
    name, _, folder = text.partition("=")
    if not name or not folder:
        raise _expected("NAME=DIR", text)
    return name, folder


def remapping(text: str) -> list[tuple[Slot, Slot]]:
    try:
        moves = [move.split("=") for move in text.split(",")]
        return [(_slot(old), _slot(new)) for old, new in moves]
    except ValueError:
        raise _expected("GROUP:BINDING=SET:BINDING,...", text) from None


def slot(text: str) -> Slot:
    try:
        return _slot(text)
    except ValueError:
        raise _expected("GROUP:BINDING", text) from None


def positive(text: str) -> int:
    try:
        if int(text) > 0:
            return int(text)
    except ValueError:
        pass
    raise _expected("a positive number", text)


def grid(text: str) -> tuple[int, ...]:
    try:
        numbers = tuple(map(int, text.split(",")))
        if len(numbers) <= 3 and min(numbers) >= 0:
            return numbers
    except ValueError:
        pass
    raise _expected("one to three whole numbers, such as 4,1,1", text)


def vendors(text: str) -> list[str]:
    return [choice(name.strip(), [*VENDORS, "all", "none"]) for name in text.split(",") if name]


def unsigned(text: str) -> int:
    if not (text.isdecimal() and len(text) < 20 and int(text) <= _LARGEST_U32):
        raise _expected("a whole number", text)
    return int(text)


def storage_format(text: str) -> tuple[str, str]:
    name, _, format = text.rpartition("=")
    if format not in TEXEL_FORMATS:
        raise _expected("the format of a storage texture, such as rgba8unorm,", text)
    return name or "*", format
