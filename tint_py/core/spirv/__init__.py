"""SPIR-V's numbers and operands, for the reader, the writer and the disassembler."""
