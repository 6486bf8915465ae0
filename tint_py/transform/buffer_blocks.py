"""Gives each buffer a block as its type: its own structure, or a wrapper around anything else."""

from __future__ import annotations

from typing import Final

from tint_py.core.constants import Value, u32
from tint_py.core.types import Member, Struct
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import ACCESSES, Kinds, Rewrite, Rewriter

_INNER: Final = u32(0)


class BufferBlocks(Rewrite):
    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.blocks: dict[ir.Variable, ir.Variable] = {}
        for variable in b.shader.variables:
            if variable.space.is_host_visible:
                type = variable.type
                if isinstance(type, Struct):
                    block = Struct(type.name, type.members, is_block=True)
                else:
                    block = Struct(variable.name + "_block", [Member("inner", type)], is_block=True)
                self.blocks[variable] = ir.retyped(variable, block)
        b.shader.variables = [
            self.blocks.get(variable, variable) for variable in b.shader.variables
        ]

    def kinds(self) -> Kinds:
        return ACCESSES if self.blocks else []

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Access)
        place = instruction.place
        if place.root.is_global:
            block = self.blocks.get(place.root)
            if block is not None:
                indices = (
                    place.indices
                    if isinstance(place.root.type, Struct)
                    else [_INNER, *place.indices]
                )
                instruction.place = ir.Place(block, indices, place.type)
        return None
