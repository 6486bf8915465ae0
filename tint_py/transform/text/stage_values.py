"""What the inputs and outputs of the three languages have in common."""

from __future__ import annotations

from tint_py.core.builtins.operators import ADD
from tint_py.core.evaluation.constants import Value, number, u32
from tint_py.core.language.builtin_values import CLIP_DISTANCES, POINT_SIZE, StageIO
from tint_py.core.language.memory import OUTPUT, AddressSpace
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import word_kind
from tint_py.core.typesystem.types import F32, Type
from tint_py.ir import nodes as ir
from tint_py.transform.meaning.stage_values import StageValues
from tint_py.transform.text.supplied import supplied


class TextStageValues(StageValues):
    def declare(self, name: str, type: Type, direction: AddressSpace, io: StageIO) -> ir.Place:
        if type.has_16_bits and not self.options.use_storage_input_output_16:
            type = types.vector(word_kind(type.kind), type.width)
        return StageValues.declare(self, name, type, direction, io)

    def read(self, name: str, type: Type, io: StageIO | None) -> Value:
        value = StageValues.read(self, name, type, io)
        if isinstance(value, ir.Instruction) and not isinstance(value, ir.Load):
            value.label = value.label or name
        return value

    def write(self, name: str, value: Value, io: StageIO | None) -> None:
        if io is None and isinstance(value, ir.Instruction):
            value.label = "result"
        if io is not None and io.builtin is CLIP_DISTANCES:
            self.write_clip_distances(name, value, io)
        else:
            StageValues.write(self, name, value, io)

    def write_clip_distances(self, name: str, distances: Value, io: StageIO) -> None:
        """The output is no value that can be assigned whole."""
        place = self.declare(name, distances.type, OUTPUT, io)
        for index, distance in enumerate(self.components(distances)):
            self.store(place.then(u32(index), F32), distance)

    def write_defaults(self) -> None:
        if self.stage and self.stage.gives_position:
            # The size of points is undefined unless the shader writes it.
            self.store(self.declare("point_size", F32, OUTPUT, StageIO(POINT_SIZE)), number(F32, 1))

    def from_first(self, what: str, index: Value) -> Value:
        """For an index that the target counts from 0, wherever the draw starts."""
        return self.binary(ADD, index, supplied(self, what, (what, None)))
