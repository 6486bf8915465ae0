"""Which uniforms Vulkan 1.1 cannot lay out as WGSL does. Those are read by offset."""

from __future__ import annotations

from tint_py.core.language import memory
from tint_py.core.options import Options
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import Indexable, Struct, Type
from tint_py.ir import nodes as ir
from tint_py.transform.meaning.byte_buffers import is_multiple


def has_vulkan_uniform_layout(type: Type, known: dict[Type, bool]) -> bool:
    """Vulkan 1.1 aligns a uniform's arrays, matrices and structures, and their ends, to 16."""
    if type.width:
        return True
    if type not in known:
        if isinstance(type, Indexable):
            known[type] = is_multiple(type.stride, 16) and has_vulkan_uniform_layout(
                type.element, known
            )
        else:
            assert isinstance(type, Struct)
            fits, free_from = True, 0
            for member in type.members:
                fits = fits and member.offset >= free_from
                if not member.type.width:
                    fits = (
                        fits
                        and is_multiple(member.offset, 16)
                        and has_vulkan_uniform_layout(member.type, known)
                    )
                    free_from = types.round_up(16, member.offset + member.type.size)
            known[type] = fits
    return known[type]


def mark_irregular_uniforms(shader: ir.Shader, options: Options) -> None:
    known: dict[Type, bool] = {}
    for variable in shader.variables:
        if variable.space is memory.UNIFORM and not isinstance(variable.type, types.Buffer):
            type = types.bound_type(variable.type)
            variable.needs_layout = not has_vulkan_uniform_layout(type, known)
