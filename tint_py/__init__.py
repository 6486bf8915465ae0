"""A WGSL-to-SPIR-V compiler."""

from typing import TYPE_CHECKING

from tint_py.api import Module, Program, compile, dump, load, reflect, validate
from tint_py.api.batches import batch
from tint_py.core.diagnostics.diagnostic import CompileError, Diagnostic, RunError, RunWarning

__version__ = "0.1.0"
__all__ = [
    "CompileError",
    "Diagnostic",
    "Module",
    "Program",
    "Reflection",
    "RunError",
    "RunWarning",
    "batch",
    "compile",
    "dump",
    "load",
    "reflect",
    "validate",
]

if TYPE_CHECKING:
    from tint_py.inspector.reflection import Reflection
else:

    def __getattr__(name: str) -> type:
        """Import the inspector only when it is wanted: `dataclasses` would slow every start."""
        if name != "Reflection":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from tint_py.inspector.reflection import Reflection

        return Reflection
