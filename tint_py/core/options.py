"""The table of options that shape a module.

It drives the checking of keywords, the command's flags and their help. The public functions spell
the keywords out for `help()` and type checkers, and a test holds them and the manual to the table.
"""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from typing import Any, Final

from tint_py.core.evaluation.arithmetic import U32_MAX
from tint_py.core.words import Word

SPIRV_VERSIONS: Final = ["1.3", "1.4"]  # The first is the default.

Slot = tuple[int, int]  # A group and a binding.
Remapping = Mapping[Slot, Slot]


class Flag(Word):
    """An option that is off unless it is asked for. `name` is its keyword."""

    def __init__(self, name: str, help: str) -> None:
        Word.__init__(self, name)
        self.help = help


FLAGS: Final[list[Flag]] = []


def _flag(name: str, help: str) -> Flag:
    FLAGS.append(Flag(name, help))
    return FLAGS[-1]


DISABLE_ROBUSTNESS: Final = _flag(
    "disable_robustness", "leave out bounds checks on indices and texel addresses"
)
DISABLE_WORKGROUP_INIT: Final = _flag("disable_workgroup_init", "do not zero workgroup memory")
DISABLE_LOOP_BOUNDING: Final = _flag(
    "disable_loop_bounding", "do not give an end to loops that might have none"
)
USE_STORAGE_INPUT_OUTPUT_16: Final = _flag(
    "use_storage_input_output_16", "pass f16 between stages as it is, not as f32"
)
FLIP_Y: Final = _flag("flip_y", "negate the y of vertex positions")
RENAME_ALL: Final = _flag("rename_all", "leave out all names but those of entry points")
DEBUG_INFO: Final = _flag("debug_info", "embed the source and line numbers")


class Vendor(Word):
    """A maker of drivers that has workarounds of its own."""


QUALCOMM: Final = Vendor("qualcomm")
ARM: Final = Vendor("arm")
AMD: Final = Vendor("amd")
INTEL: Final = Vendor("intel")
SAMSUNG: Final = Vendor("samsung")
IMAGINATION: Final = Vendor("imagination")

VENDORS: Final = {v.name: v for v in (QUALCOMM, ARM, AMD, INTEL, SAMSUNG, IMAGINATION)}

KEYWORDS: Final = [flag.name for flag in FLAGS] + ["spirv_version", "remap_bindings", "workarounds"]


class Options:
    """The checked values of `KEYWORDS`. Any other key of `given` is ignored."""

    def __init__(self, given: Mapping[str, Any]) -> None:
        self._flags = [flag for flag in FLAGS if is_on(flag.name, given.get(flag.name))]
        version = given.get("spirv_version", SPIRV_VERSIONS[0])
        if version not in SPIRV_VERSIONS:
            raise ValueError(f"spirv_version must be '1.3' or '1.4', not {version!r}")
        self.spirv_version: str = version
        self.remap_bindings = checked_remapping(given.get("remap_bindings"))
        self.workarounds = checked_vendors(given.get("workarounds"))

    def has(self, flag: Flag) -> bool:
        return flag in self._flags


def is_on(keyword: str, value: object) -> bool:
    """None and numbers, NumPy's too, count as bools. Text does not: "false" would be true."""
    if value is None or value is False:
        return False
    if isinstance(value, str | bytes) or not hasattr(value, "__int__"):
        raise TypeError(f"{keyword} must be True or False, not {value!r}")
    return bool(value)


def checked_remapping(given: Mapping[Any, Any] | None) -> dict[Slot, Slot]:
    """A copy, whose slots are pairs of Python integers that SPIR-V can hold."""
    return {_slot(old): _slot(new) for old, new in dict(given).items()} if given else {}


def _slot(given: Any) -> Slot:
    numbers = [operator.index(number) for number in given]
    if len(numbers) != 2 or min(numbers) < 0 or max(numbers) > U32_MAX:
        raise ValueError(f"remap_bindings: {given} is not a group and a binding")
    return numbers[0], numbers[1]


def checked_vendors(given: Iterable[object] | None) -> list[Vendor]:
    """The vendors that a list of names, or one name, stands for."""
    if given is None or given == "all":
        return list(VENDORS.values())
    names: list[object] = [given] if isinstance(given, str) else list(given)
    for name in names:
        if name not in VENDORS and name not in ("all", "none"):
            choices = ", ".join(VENDORS)
            raise ValueError(
                f"workarounds: unknown name {name!r}; choose from {choices}, all or none"
            )
    return [vendor for vendor in VENDORS.values() if vendor.name in names or "all" in names]
