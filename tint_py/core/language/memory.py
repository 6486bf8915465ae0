"""Address spaces and access modes (WGSL § "Address Spaces", § "Memory Access Mode")."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.native import i64
from tint_py.core.words import Word


class AccessMode(Word):
    pass


READ: Final = AccessMode("read")
WRITE: Final = AccessMode("write")
READ_WRITE: Final = AccessMode("read_write")

ACCESS_MODES: Final = {mode.name: mode for mode in (READ, WRITE, READ_WRITE)}
ATOMIC: Final = AccessMode("atomic")  # Of a storage texture. It includes `read_write`.


class AddressSpace(Word):
    def __init__(self, name: str, default_access: AccessMode, is_host_visible: bool) -> None:
        Word.__init__(self, name)
        self.index: i64 = len(EVERY_SPACE)  # For tables that are lists.
        EVERY_SPACE.append(self)
        self.default_access = default_access
        self.is_host_visible = is_host_visible  # The host fills it, so its layout matters.


EVERY_SPACE: Final[list[AddressSpace]] = []
FUNCTION: Final = AddressSpace("function", READ_WRITE, False)
PRIVATE: Final = AddressSpace("private", READ_WRITE, False)
WORKGROUP: Final = AddressSpace("workgroup", READ_WRITE, False)
UNIFORM: Final = AddressSpace("uniform", READ, True)
STORAGE: Final = AddressSpace("storage", READ, True)
IMMEDIATE: Final = AddressSpace("immediate", READ, True)
# What a task workgroup hands to its mesh workgroups. Only wgpu has it, so it is not in the table.
TASK_PAYLOAD: Final = AddressSpace("task_payload", READ_WRITE, False)
# Textures and samplers live here, but a shader cannot write the name.
HANDLE: Final = AddressSpace("handle", READ, False)
# The two directions of an entry point's values. Only in the IR are they variables.
INPUT: Final = AddressSpace("input", READ, False)
OUTPUT: Final = AddressSpace("output", READ, False)

ADDRESS_SPACES: Final = {
    space.name: space for space in (FUNCTION, PRIVATE, WORKGROUP, UNIFORM, STORAGE, IMMEDIATE)
}
