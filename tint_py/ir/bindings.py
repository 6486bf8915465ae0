"""Variables that a host binds, though the source did not declare them. Transforms make these."""

from __future__ import annotations

from tint_py.core.language import memory
from tint_py.core.options import Slot
from tint_py.core.typesystem.types import VOID, Member
from tint_py.ir.nodes import Variable

# Such as ("buffer_size", (0, 1)), ("num_workgroups", 2) or ("first_instance", None).
Request = tuple[str, Slot | int | None]


class Supplied(Variable):
    """A uniform structure of the u32s that a target cannot find out for itself."""

    def __init__(self) -> None:
        Variable.__init__(self, "supplied", VOID, memory.UNIFORM)
        self.requests: dict[Request, int] = {}  # Each has the index of its member.
        self.members: list[Member] = []


class CombinedTexture(Variable):
    """A texture with the sampler that goes with it, if any does."""

    def __init__(self, texture: Variable, sampler: Variable | None) -> None:
        Variable.__init__(self, texture.name, texture.type, memory.HANDLE)
        self.group, self.binding = texture.group, texture.binding
        self.sampler = sampler
