"""Reads the `weslBundle.js` that wesl-packager writes. It is taken as data, and never run.

export const weslBundle = { name: "noise", edition: "...", modules: { "lib.wgsl": "fn ..." } };
"""

from __future__ import annotations

import re
from typing import Final

from tint_py.core.diagnostics.problems import Span, error

# Blank space, a comment, a string in any of its three quotes, a word, or any other character. A
# string or comment that is never closed takes the rest, so that no text is scanned twice.
_TOKEN: Final = r"""(?sx)
    \s++ | //[^\n]*+ | /\*.*?(?:\*/|\Z)
    | ( "(?:[^"\\]++|\\.)*+"? | '(?:[^'\\]++|\\.)*+'? | `(?:[^`\\]++|\\.)*+`? | [\w$]++ | . )
"""
_ESCAPE: Final = r"(?s)\\(u\{[0-9a-fA-F]{1,6}\}|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|\r\n|.)|\$\{"
_CHARACTERS: Final = {
    **dict(zip("bfnrtv0", "\b\f\n\r\t\v\0", strict=True)),
    **dict.fromkeys(["\n", "\r", "\r\n", "\u2028", "\u2029"], ""),
}
_QUOTES: Final = "\"'`"


def bundled_modules(path: str, text: str, at: Span) -> dict[str, str]:
    """Each module's text, by its path in the package."""
    try:
        return _modules([token for token in re.findall(_TOKEN, text) if token])
    except (ValueError, IndexError):
        problem = error(at, f"'{path}' is not a bundle of WESL modules")
        needs = "it is never run, so it must export one bundle, whose 'modules' are plain strings"
        raise problem.help(needs) from None


def may_be_a_bundle(text: str) -> bool:
    return bool(re.search(r"""\bmodules["']?\s*:\s*\{\s*["'`][^"'`\n]*\.w[eg]sl["'`]""", text))


def _own_modules(tokens: list[str]) -> int:
    """Where its table of modules starts. The file may hold the bundles that it depends on too."""
    tables: dict[int, int] = {}  # By where the object that has each starts.
    openings: list[int] = []
    exported = {"weslBundle", "default"}
    for at, token in enumerate(tokens):
        if token == "{":
            openings.append(at)
        elif token == "}" and openings:
            openings.pop()
        elif token.strip(_QUOTES) == "modules" and tokens[at + 1 : at + 3] == [":", "{"]:
            tables[openings[-1]] = at + 3
        elif token == "as" and tokens[at + 1] in ("weslBundle", "default"):
            exported.add(tokens[at - 1])
        elif token == "default" and tokens[at - 1] == "export" and tokens[at + 1] != "{":
            exported.add(tokens[at + 1])
    own = [at for at in tables if tokens[at - 1 - (tokens[at - 1] == "=")] in exported]
    (start,) = own or tables
    return tables[start]


def _modules(tokens: list[str]) -> dict[str, str]:
    at = _own_modules(tokens)
    modules = {}
    while tokens[at] != "}":
        if tokens[at + 1] != ":" or tokens[at + 3] not in (",", "}"):
            raise ValueError
        modules[_string(tokens[at]).removeprefix("./")] = _string(tokens[at + 2])
        at += 4 if tokens[at + 3] == "," else 3
    return modules


def _string(token: str) -> str:
    if len(token) < 2 or token[0] not in _QUOTES or token[-1] != token[0]:
        raise ValueError

    def character(found: re.Match[str]) -> str:
        escaped = found[1]
        if escaped is None:
            if token[0] == "`":
                raise ValueError  # It would have to be run.
            return found[0]
        if len(escaped) > 2:
            return chr(int(escaped[1:].strip("{}"), 16))
        return _CHARACTERS.get(escaped, escaped)

    # JavaScript escapes a character past U+FFFF as its two surrogates.
    return (
        re.sub(_ESCAPE, character, token[1:-1]).encode("utf-16", "surrogatepass").decode("utf-16")
    )
