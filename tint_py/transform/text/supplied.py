"""Reads the numbers that a target cannot find out, and the host must give."""

from __future__ import annotations

from tint_py.core.evaluation.constants import Value, u32
from tint_py.core.typesystem.types import U32, Member, Struct
from tint_py.ir import nodes as ir
from tint_py.ir.bindings import Request, Supplied
from tint_py.ir.builder import Builder


def supplied(b: Builder, name: str, request: Request) -> Value:
    """`name` is for the member that holds it."""
    block = _block(b.shader)
    if request not in block.requests:
        b.spend(len(block.members))
        block.requests[request] = len(block.members)
        block.members.append(Member(name, U32))
        block.type = Struct("Supplied", block.members)
    place = ir.whole(block).then(u32(block.requests[request]), U32)
    place.is_in_bounds = True
    return b.load(place)


def _block(shader: ir.Shader) -> Supplied:
    for variable in reversed(shader.variables):
        if isinstance(variable, Supplied):
            return variable
    block = Supplied()
    shader.add_variable(block)
    return block
