"""Follows buffers through calls, to find how large the views made of them need them to be."""

from __future__ import annotations

from tint_py.core.diagnostics.problems import error
from tint_py.reader.wgsl import ast
from tint_py.resolver.evaluation import accessed_type


def note(root: ast.VariableDecl | None, size: int) -> None:
    assert root is not None
    root.viewed_bytes = max(root.viewed_bytes, size)


def check(function: ast.FunctionDecl) -> None:
    """Its callees have been checked."""
    for call in function.calls:
        assert call.function is not None
        for index, parameter in enumerate(call.function.parameters):
            if parameter.viewed_bytes:
                argument = call.arguments[index]
                size, needed = accessed_type(argument).size, parameter.viewed_bytes
                if 0 < size < needed:
                    problem = error(
                        argument, f"this buffer has {size} bytes, but a view of it needs {needed}"
                    )
                    raise problem.note(parameter, "the view is made through this parameter")
                note(argument.root, needed)
