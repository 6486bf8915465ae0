"""What writing MSL, HLSL or GLSL returns."""

from __future__ import annotations

from tint_py.core.annotations import Any
from tint_py.core.diagnostics.diagnostic import Diagnostic
from tint_py.core.options import Slot
from tint_py.ir.bindings import Request

Unit = tuple[Slot, Slot | None]  # A texture, and its sampler if it has one.


class BoundSlot:
    """Where the host binds a resource.

    Attributes:
        kind: What `index` counts. In MSL "buffer", "texture" or "sampler"; in HLSL the register's
            letter; in GLSL "uniform", "storage", "image" or "texture".
        index: Its number among those. An array takes one for each element.
        space: The register space in HLSL, and otherwise 0.
        name: Its name in the text. In GLSL, that by which the host can look it up.
    """

    def __init__(self, kind: str, index: int, space: int, name: str) -> None:
        self.kind = kind
        self.index = index
        self.space = space
        self.name = name

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "index": self.index, "space": self.space, "name": self.name}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BoundSlot) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.kind, self.index, self.space, self.name))

    def __repr__(self) -> str:
        return f"BoundSlot({self.kind!r}, {self.index}, {self.space}, {self.name!r})"


class ShaderSource:
    """One entry point as MSL, HLSL or GLSL, and what a host must know to run it.

    Attributes:
        text: The shader.
        language: "msl", "hlsl" or "glsl".
        version: That of the language, or for HLSL the shader model.
        stage: "vertex", "fragment" or "compute".
        entry_point: Its name in the text.
        workgroup_size: For a compute stage, and otherwise None.
        slots: That of each resource which is used, by its `(group, binding)` in the WGSL.
        units: In GLSL, the slot of each texture with each of its samplers, or with None.
        immediate_slot: Where the `var<immediate>` is bound as a constant buffer, or None.
        supplied: What the host must give, a u32 each, in order, in one constant buffer.
        supplied_slot: Where that is bound, or None.
        host_duties: What else it must do, a sentence each.
        warnings: The diagnostics that did not stop the shader from loading.
    """

    def __init__(self) -> None:
        self.text = ""
        self.language = ""
        self.version = ""
        self.stage = ""
        self.entry_point = ""
        self.workgroup_size: tuple[int, int, int] | None = None
        self.slots: dict[Slot, BoundSlot] = {}
        self.units: dict[Unit, BoundSlot] = {}
        self.immediate_slot: BoundSlot | None = None
        self.supplied: list[Request] = []
        self.supplied_slot: BoundSlot | None = None
        self.host_duties: list[str] = []
        self.warnings: list[Diagnostic] = []

    def to_dict(self) -> dict[str, Any]:
        """All but the text and the warnings, as JSON can hold it."""
        return {
            "language": self.language,
            "version": self.version,
            "stage": self.stage,
            "entry_point": self.entry_point,
            "workgroup_size": _listed(self.workgroup_size),
            "slots": [
                {"group": group, "binding": binding} | slot.to_dict()
                for (group, binding), slot in self.slots.items()
            ],
            "units": [
                {"texture": _listed(texture), "sampler": _listed(sampler)} | slot.to_dict()
                for (texture, sampler), slot in self.units.items()
            ],
            "immediate_slot": self.immediate_slot.to_dict() if self.immediate_slot else None,
            "supplied": [{"what": what, "of": _listed(which)} for what, which in self.supplied],
            "supplied_slot": self.supplied_slot.to_dict() if self.supplied_slot else None,
            "host_duties": list(self.host_duties),
        }

    def __repr__(self) -> str:
        return f"<tint_py.ShaderSource of {self.entry_point!r} in {self.language} {self.version}>"


def _listed(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value
