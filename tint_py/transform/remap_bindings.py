"""Moves resources to the descriptor sets and bindings that the host asks for.

With `{(0, 1): (2, 3)}`, `@group(0) @binding(1) var t` becomes `@group(2) @binding(3) var t`.
"""

from __future__ import annotations

from tint_py.core.options import Options
from tint_py.ir.nodes import Shader


def remap_bindings(shader: Shader, options: Options) -> None:
    if options.remap_bindings:
        for variable in shader.variables:
            slot = (variable.group, variable.binding)
            variable.group, variable.binding = options.remap_bindings.get(slot, slot)
