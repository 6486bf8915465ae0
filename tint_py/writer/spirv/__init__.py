"""The SPIR-V writer and disassembler. `module.py` is the way in."""
