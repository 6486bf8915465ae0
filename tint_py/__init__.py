"""A WGSL-to-SPIR-V compiler."""

from tint_py.api import Module, compile, validate
from tint_py.core.diagnostics import CompileError, Diagnostic

__version__ = "0.1.0"
__all__ = ["CompileError", "Diagnostic", "Module", "compile", "validate"]
