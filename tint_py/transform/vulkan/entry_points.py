"""Declares the inputs and outputs of entry points as Vulkan wants them."""

from __future__ import annotations

from tint_py.core.evaluation.constants import Value, number, u32
from tint_py.core.language.builtin_values import (
    POINT_SIZE,
    SAMPLE_MASK,
    StageIO,
)
from tint_py.core.language.memory import INPUT, OUTPUT, AddressSpace
from tint_py.core.language.stages import PER_VERTEX
from tint_py.core.options import Options
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import word_kind
from tint_py.core.typesystem.types import F32, U32, Type
from tint_py.ir import nodes as ir
from tint_py.transform.meaning.stage_values import StageValues, move_stage_values


def wrap_entry_points(shader: ir.Shader, options: Options) -> None:
    move_stage_values(shader, options, _Interface)


class _Interface(StageValues):
    def declare(self, name: str, type: Type, direction: AddressSpace, io: StageIO) -> ir.Place:
        if io.builtin is SAMPLE_MASK:  # Vulkan's is an array of words.
            words = self.shader.types.array(U32, 1)
            return StageValues.declare(self, name, words, direction, io).then(u32(0), U32)
        if type.has_16_bits and not self.options.use_storage_input_output_16:
            type = self.shader.types.with_kind(type, word_kind(type.kind))
        return StageValues.declare(self, name, type, direction, io)

    def read(self, name: str, type: Type, io: StageIO | None) -> Value:
        if io is None or io.interpolation is not PER_VERTEX:
            return StageValues.read(self, name, type, io)
        element = types.component_type(type, 0)
        inputs = self.components(self.load(self.declare(name, type, INPUT, io)))
        return self.construct(type, *[self.convert(each, element) for each in inputs])

    def write(self, name: str, value: Value, io: StageIO | None) -> None:
        entry = self.inner
        if entry.mesh_output is not None:
            from tint_py.transform.meaning.mesh_stages import write_mesh

            write_mesh(self, entry.mesh_output)
        elif entry.payload is not None:
            from tint_py.transform.meaning.mesh_stages import launch_meshes

            launch_meshes(self, value, entry.payload)
        else:
            StageValues.write(self, name, value, io)

    def write_defaults(self) -> None:
        if self.stage and self.stage.gives_position:
            # Vulkan leaves the size of points undefined unless the shader writes it.
            point_size = self.declare("vertex_point_size", F32, OUTPUT, StageIO(POINT_SIZE))
            self.store(point_size, number(F32, 1))
