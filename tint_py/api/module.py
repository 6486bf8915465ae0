"""What a compile returns."""

from __future__ import annotations

from tint_py.core.diagnostics.diagnostic import Diagnostic


class Module:
    """A compiled SPIR-V module.

    Attributes:
        spirv: The binary, as little-endian words.
        warnings: The diagnostics that did not stop the compile.
        capabilities: The SPIR-V capabilities that the module declares.
        extensions: The SPIR-V extensions that it declares.
    """

    def __init__(
        self,
        spirv: bytes,
        warnings: list[Diagnostic],
        capabilities: list[str],
        extensions: list[str],
    ) -> None:
        self.spirv = spirv
        self.warnings = warnings
        self.capabilities = capabilities
        self.extensions = extensions
        self._spvasm = ""

    @property
    def spvasm(self) -> str:
        """The module as text, exactly as `spirv-dis` prints it."""
        from tint_py.writer.spirv.disassembler import disassemble

        self._spvasm = self._spvasm or disassemble(self.spirv)
        return self._spvasm

    def c_header(self, name: str = "shader_spv") -> str:
        """A C header that defines the module as a `uint32_t` array of this name.

        The name also makes the include guard. Underscores turn it into a valid identifier.
        """
        from tint_py.writer.c_header import c_header

        return c_header(self.spirv, name)

    def __repr__(self) -> str:
        return f"<tint_py.Module of {len(self.spirv)} bytes>"
