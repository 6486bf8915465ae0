"""What the two stages of a pair must agree on, where Vulkan lets them differ and WebGPU does not.

The fragment stage is read first, and says what it takes. The vertex stage then gives just that:

    layout(location = 0) out vec4 a;          @location(0) @interpolate(flat) a: vec2f
    layout(location = 0) flat in vec2 a;  →   in both
"""

from __future__ import annotations

from typing import Final

from tint_py.core.options import Slot
from tint_py.core.spirv import opcodes as op
from tint_py.core.typesystem.types import round_up
from tint_py.reader.spirv import types
from tint_py.reader.spirv.decoding.binary import Refusal, SpirvModule, quoted
from tint_py.reader.spirv.decoding.usage import UseSurvey
from tint_py.reader.spirv.types import ValueType

_LOCATIONS: Final = 16  # WebGPU's default `maxInterStageShaderVariables`.


class StagePort:
    """A parameter of an entry point, or a member of its result."""

    def __init__(self, name: str, type: ValueType, attributes: str) -> None:
        self.name = name
        self.type = type
        self.attributes = attributes  # All but its location.
        self.location = -1  # In the module, as is `component`.
        self.component = 0
        self.place = -1  # Its location in WGSL.
        # If the module has no such output: where each of its components is from, if anywhere.
        self.sources: list[tuple[StagePort, int] | None] = []

    def written(self) -> str:
        return (f"@location({self.place}) " if self.place >= 0 else "") + self.attributes

    def fits_webgpu(self) -> bool:
        return not self.component and self.location < _LOCATIONS


def slot_of(module: SpirvModule, id: int) -> Slot | None:
    decorations = module.decorations_of(id)
    if "Binding" not in decorations:
        return None
    return decorations.get("DescriptorSet", 0), decorations["Binding"]


def _resources(module: SpirvModule) -> list[tuple[int, Slot]]:
    found = []
    for at in module.globals:
        slot = slot_of(module, at.result) if at.code == op.OpVariable else None
        if slot is not None:
            found.append((at.result, slot))
    return found


class Linkage:
    """A module that is read alone has one too, for `owners`."""

    def __init__(self, is_pair: bool) -> None:
        self.is_pair = is_pair
        self.taken: list[StagePort] | None = None  # By the fragment stage.
        self.owners: dict[Slot, str] = {}  # What each slot of the WGSL stands for.
        self.of_the_vertex_stage: set[Slot] = set()
        self.sizing_ids: set[int] = set()  # The SpecIds that size an array, in either stage.
        self.constant_names: dict[str, list[str]] = {}  # What the stages call each constant.
        self.has_grown = False  # A buffer's size has, so what was read before is out of date.
        self._extents: dict[Slot, tuple[int, int]] = {}  # The greatest size and alignment of each.
        self._textures: dict[Slot, int] = {}  # The ways in which either stage uses each.
        self._samplers: dict[Slot, int] = {}

    def note_uses(self, module: SpirvModule) -> None:
        survey = UseSurvey(module)
        survey.run()
        for id, slot in _resources(module):
            if "Vertex" in survey.uses[id].stages:
                self.of_the_vertex_stage.add(slot)
            if id in survey.textures:
                texture, sampler = survey.textures[id].leader(), survey.samplers[id].leader()
                self._textures[slot] = self._textures.get(slot, 0) | texture.ways
                self._samplers[slot] = self._samplers.get(slot, 0) | sampler.ways

    def share_uses(self, survey: UseSurvey) -> None:
        """So that a texture or a sampler has one type in both stages."""
        for id, slot in _resources(survey.module) if self._textures else []:
            if id in survey.textures:
                survey.textures[id].leader().ways |= self._textures[slot]
                survey.samplers[id].leader().ways |= self._samplers[slot]

    def common_size(self, slot: Slot, size: int, alignment: int) -> int:
        """wgpu derives a layout only if the stages need the same size of a buffer."""
        known = self._extents.get(slot, (size, alignment))
        alignment = max(alignment, known[1])
        size = round_up(alignment, max(size, known[0]))
        self.has_grown |= size > known[0]
        self._extents[slot] = size, alignment
        return size

    def take(self, inputs: list[StagePort]) -> None:
        """Those that WebGPU could not have where they are move to free locations."""
        self.taken = inputs
        used = {port.location for port in inputs if port.fits_webgpu()}
        free = [place for place in reversed(range(len(inputs))) if place not in used]
        for port in inputs:
            if not port.fits_webgpu():
                port.place = free.pop()


def supplied(outputs: list[StagePort], inputs: list[StagePort]) -> list[StagePort]:
    """A vertex stage's result, to match these inputs. What they ignore stays if there is room."""
    scalars = {
        (port.location, port.component + index): (port, index)
        for port in outputs
        for index in range(port.type.count if port.location >= 0 else 0)
    }
    ports = []
    for wanted in inputs:
        sources = [
            scalars.get((wanted.location, wanted.component + index))
            for index in range(wanted.type.count)
        ]
        own = _checked_source(wanted, sources)
        if own.type is not wanted.type or own.component != wanted.component or own in ports:
            own = StagePort(own.name, wanted.type, "")
            own.sources = sources
        own.place, own.attributes = wanted.place, wanted.attributes
        ports.append(own)
    places = {port.place for port in ports}
    ports += [p for p in outputs if p not in ports and p.fits_webgpu() and p.place not in places]
    return sorted(ports, key=lambda port: port.place)


def _checked_source(wanted: StagePort, sources: list[tuple[StagePort, int] | None]) -> StagePort:
    given = [source[0] for source in sources if source is not None]
    wrong = [port for port in given if port.type.kind.is_float != wanted.type.kind.is_float]
    if given and not wrong:
        return given[0]
    gives = f"{quoted(wrong[0].name)}, a '{wrong[0].type.name}'," if wrong else "nothing"
    raise Refusal(
        f"the fragment stage reads {quoted(wanted.name)}, a '{wanted.type.name}' at location "
        f"{wanted.location}, and the vertex stage gives {gives} there"
    )


def widened(output: StagePort) -> StagePort:
    """A fragment output that will do for a target with any number of channels."""
    count = output.type.count
    if output.location < 0 or count == 4:
        return output
    wide = StagePort(output.name, types.numeric(output.type.kind, 4), output.attributes)
    wide.place = output.place
    wide.sources = [(output, index) if index < count else None for index in range(4)]
    return wide
