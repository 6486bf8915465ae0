"""The switches that shape a module. `tint_py.compile` documents them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

SPIRV_VERSIONS: Final = ["1.3", "1.4"]

Remapping = Mapping[tuple[int, int], tuple[int, int]]


def checked_remapping(given: Remapping | None) -> Remapping:
    """A copy, whose slots are pairs of numbers that SPIR-V can hold."""
    moves = dict(given or {})
    for move in moves.items():
        for slot in move:
            if min(slot) < 0 or max(slot) > 0xFFFF_FFFF:
                raise ValueError(f"remap_bindings: {slot} is not a group and a binding")
    return moves


class Options:
    def __init__(
        self,
        *,
        disable_robustness: bool = False,
        disable_workgroup_init: bool = False,
        disable_loop_bounding: bool = False,
        use_storage_input_output_16: bool = False,
        spirv_version: str = "1.3",
        flip_y: bool = False,
        rename_all: bool = False,
        debug_info: bool = False,
        remap_bindings: Remapping | None = None,
    ) -> None:
        if spirv_version not in SPIRV_VERSIONS:
            raise ValueError(f"spirv_version must be '1.3' or '1.4', not {spirv_version!r}")
        self.disable_robustness = disable_robustness
        self.disable_workgroup_init = disable_workgroup_init
        self.disable_loop_bounding = disable_loop_bounding
        self.use_storage_input_output_16 = use_storage_input_output_16
        self.spirv_version = spirv_version
        self.flip_y = flip_y
        self.rename_all = rename_all
        self.debug_info = debug_info
        self.remap_bindings = checked_remapping(remap_bindings)
