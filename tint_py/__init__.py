"""A WGSL-to-SPIR-V compiler."""

from tint_py.api import Module, Program, compile, dump, load, reflect, validate
from tint_py.core.annotations import TYPE_CHECKING
from tint_py.core.diagnostics.diagnostic import CompileError, Diagnostic, RunError, RunWarning

__version__ = "0.2.0"
__all__ = [
    "CompileError",
    "Diagnostic",
    "Module",
    "Program",
    "Reflection",
    "RunError",
    "RunWarning",
    "ShaderSource",
    "batch",
    "compile",
    "coverage",
    "dump",
    "load",
    "reflect",
    "validate",
    "variants",
]

# Imported only when they are wanted, so that a plain compile starts quickly.
_LATER = {
    "Reflection": "tint_py.inspector.reflection",
    "ShaderSource": "tint_py.api.text",
    "batch": "tint_py.api.batches.batch",
    "coverage": "tint_py.api.running.coverage",
    "variants": "tint_py.api.batches.variants",
}

if TYPE_CHECKING:
    from tint_py.api.batches.batch import batch
    from tint_py.api.batches.variants import variants
    from tint_py.api.running.coverage import coverage
    from tint_py.api.text import ShaderSource
    from tint_py.inspector.reflection import Reflection
else:

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module(_LATER[name]), name)

    def __dir__() -> list[str]:
        return [*globals(), *_LATER]
