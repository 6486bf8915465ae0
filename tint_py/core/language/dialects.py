"""The table of dialects. Nothing outside it asks which one is in use."""

from __future__ import annotations

from typing import Final

from tint_py.core.words import Word


class Dialect(Word):
    pass


WEBGPU: Final = Dialect("webgpu")
DIALECTS: Final = {dialect.name: dialect for dialect in (WEBGPU, Dialect("wgpu"), Dialect("dawn"))}
