"""The options that shape a module, checked.

A test holds the public functions' keywords, the command's flags and the manual to these.
"""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping

from tint_py.core.annotations import Any, Final
from tint_py.core.typesystem.kinds import U32_KIND
from tint_py.core.words import Word

SPIRV_VERSIONS: Final = ["1.3", "1.4"]
MSL_VERSIONS: Final = ["2.3", "2.4", "3.0", "3.1", "3.2", "4.0"]
SHADER_MODELS: Final = ["6.0", "6.1", "6.2", "6.3", "6.4", "6.5", "6.6", "6.7", "6.8", "6.9"]
GLSL_VERSIONS: Final = "300 es,310 es,320 es,330,400,410,420,430,440,450,460".split(",")
Slot = tuple[int, int]  # A group and a binding.
Remapping = Mapping[Slot, Slot]
# The options that are off unless they are asked for, each with its flag's help.
SWITCHES: Final = {
    "disable_robustness": "leave out bounds checks on indices and texel addresses",
    "disable_workgroup_init": "do not zero workgroup memory",
    "disable_loop_bounding": "do not give an end to loops that might have none",
    "use_storage_input_output_16": "pass f16 between stages as it is, not as f32",
    "flip_y": "negate the y of vertex positions",
    "rename_all": "leave out all names but those of entry points",
    "debug_info": "embed the source and line numbers",
}

# What WGSL can say of a SPIR-V module only roughly, or only at length. `relax` names these.
BARRIERS: Final = "barriers"
FENCES: Final = "fences"
NAN: Final = "nan"
POINT_SIZE: Final = "point-size"
PRECISE: Final = "precise"
SAMPLE_POSITION: Final = "sample-position"
VOLATILE: Final = "volatile"
RELAXATIONS: Final = [BARRIERS, FENCES, NAN, POINT_SIZE, PRECISE, SAMPLE_POSITION, VOLATILE]


class Vendor(Word):
    """A maker of drivers that has workarounds of its own."""


QUALCOMM: Final = Vendor("qualcomm")
ARM: Final = Vendor("arm")
AMD: Final = Vendor("amd")
INTEL: Final = Vendor("intel")
SAMSUNG: Final = Vendor("samsung")
IMAGINATION: Final = Vendor("imagination")

VENDORS: Final = {v.name: v for v in (QUALCOMM, ARM, AMD, INTEL, SAMSUNG, IMAGINATION)}
_EVERY_VENDOR: Final = list(VENDORS.values())

KEYWORDS: Final = [*SWITCHES, "spirv_version", "remap_bindings", "workarounds"]
ONLY_FOR_SPIRV: Final = ["debug_info", "spirv_version", "workarounds"]


class Options:
    def __init__(
        self,
        *,
        disable_robustness: object = False,
        disable_workgroup_init: object = False,
        disable_loop_bounding: object = False,
        use_storage_input_output_16: object = False,
        flip_y: object = False,
        rename_all: object = False,
        debug_info: object = False,
        spirv_version: Any = None,
        remap_bindings: Any = None,
        workarounds: Any = "all",
    ) -> None:
        self.disable_robustness = is_on("disable_robustness", disable_robustness)
        self.disable_workgroup_init = is_on("disable_workgroup_init", disable_workgroup_init)
        self.disable_loop_bounding = is_on("disable_loop_bounding", disable_loop_bounding)
        self.use_storage_input_output_16 = is_on(
            "use_storage_input_output_16", use_storage_input_output_16
        )
        self.flip_y = is_on("flip_y", flip_y)
        self.rename_all = is_on("rename_all", rename_all)
        self.debug_info = is_on("debug_info", debug_info)
        if spirv_version is not None and spirv_version not in SPIRV_VERSIONS:
            raise ValueError(f"spirv_version must be '1.3' or '1.4', not {spirv_version!r}")
        self.spirv_version: str | None = spirv_version  # None for the least that will do.
        self.remap_bindings = checked_remapping(remap_bindings)
        self.workarounds = checked_vendors(workarounds)


def is_on(keyword: str, value: object) -> bool:
    """None and numbers, NumPy's too, count as bools. Text does not: "false" would be true."""
    if value is None or value is False:
        return False
    if isinstance(value, str | bytes) or not hasattr(value, "__int__"):
        raise TypeError(f"{keyword} must be True or False, not {value!r}")
    return bool(value)


def checked_remapping(given: Mapping[Any, Any] | None) -> dict[Slot, Slot]:
    """A copy, whose slots are pairs of Python integers that SPIR-V can hold."""
    if not given:
        return {}
    moves, keyword = dict(given), "remap_bindings"
    return {checked_slot(keyword, old): checked_slot(keyword, new) for old, new in moves.items()}


def checked_slot(keyword: str, given: Any) -> Slot:
    numbers = [operator.index(number) for number in given]
    if len(numbers) != 2 or min(numbers) < 0 or max(numbers) > U32_KIND.greatest:
        raise ValueError(f"{keyword}: {given} is not a group and a binding")
    return numbers[0], numbers[1]


def checked_vendors(given: Iterable[object] | None) -> list[Vendor]:
    """The vendors that a list of names, or one name, stands for."""
    if given is None or given == "all":
        return _EVERY_VENDOR
    names: list[object] = [given] if isinstance(given, str) else list(given)
    for name in names:
        if name not in VENDORS and name not in ("all", "none"):
            choices = ", ".join(VENDORS)
            raise ValueError(
                f"workarounds: unknown name {name!r}; choose from {choices}, all or none"
            )
    return [vendor for vendor in VENDORS.values() if vendor.name in names or "all" in names]
