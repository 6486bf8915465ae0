"""Turns a module's names into identifiers that clash with nothing."""

from __future__ import annotations

import re
from typing import Final

from tint_py.core.builtins.predeclared import PREDECLARED_NAMES
from tint_py.reader.wgsl.tokens import KINDS, RESERVED_WORDS

_KEYWORDS: Final = {*KINDS, *RESERVED_WORDS}
_LONGEST: Final = 255
# What DXC, Slang and glslang put before the name that the author wrote.
_PREFIX: Final = re.compile(
    r"(?:in|out|param|temp)\.var\.|type\.(?:ConstantBuffer\.|PushConstant\.)?|src\."
    r"|entryPointParam_\w*\.?|@entryPointOutput\.?"
)
_NOT_IN_A_NAME: Final = re.compile(r"[^A-Za-z0-9_]+")


def identifier(name: str, fallback: str) -> str:
    """`blur(vf2;` is `blur`, and `in.var.COLOR` is `COLOR`."""
    if not (name.isidentifier() and name.isascii()) or name.startswith("entryPointParam_"):
        prefix = _PREFIX.match(name)
        name = name[prefix.end() if prefix else 0 :].partition("(")[0]
        name = _NOT_IN_A_NAME.sub("_", name).strip("_")
    if name.startswith("__") or name == "_":
        name = name.lstrip("_")
    if name[:1].isdigit():
        name = "_" + name
    return name[:_LONGEST] or fallback


def lowered(name: str) -> str:
    """A name for a value, from that of its type."""
    return name.lower() if name.isupper() else name[:1].lower() + name[1:]


class Names:
    """The names of one scope. A structure's members may have those of built-in functions."""

    def __init__(self, are_members: bool = False, avoided: set[str] | None = None) -> None:
        self.taken: set[str] = set()
        self._avoided = set() if avoided is None else avoided
        self._are_members = are_members
        self._counts: dict[str, int] = {}

    def take(self, wanted: str) -> str:
        """An empty name is one that the module did not give."""
        name = wanted
        if name in _KEYWORDS or (name in PREDECLARED_NAMES and not self._are_members):
            name += "_"
        while not name or name in self.taken or name in self._avoided:
            self._counts[wanted] = count = self._counts.get(wanted, 0) + 1
            name = f"{wanted}_{count}" if wanted else f"v{count}"
        self.taken.add(name)
        return name
