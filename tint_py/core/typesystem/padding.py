"""The bytes of a structure that belong to no member."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.typesystem.types import RUNTIME_SIZED, Struct

# Text spells a gap of up to this many bytes as scalars, and a longer one as an array.
LONGEST_SPELLED_GAP: Final = 60


def gap_after(struct: Struct, index: int) -> int:
    member = struct.members[index]
    if index + 1 < len(struct.members):
        return struct.members[index + 1].offset - member.offset - member.type.size
    if struct.footprint == RUNTIME_SIZED:
        return 0
    return struct.size - member.offset - member.type.size
