"""Embeds the WGSL source, so that debuggers can show it."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.sources import Source, Sources
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.enumerants import SOURCE_LANGUAGE
from tint_py.writer.spirv.sections import MAX_WORDS, Sections, words_in

# The characters in one instruction. Each takes at most a word, and OpSource has other operands.
_PIECE: Final = MAX_WORDS - 8
_NO_VERSION: Final = 0


class DebugInfo:
    def __init__(self, out: Sections, sources: Sources) -> None:
        self.out = out
        self.sources = sources
        self.file_ids: dict[Source, int] = {}
        self.other_ids: dict[str, int] = {}  # Files that `#line` names, whose text we lack.
        for source in sources.files:
            self.file_ids[source] = file = self._declare_file(source.name)
            header = [SOURCE_LANGUAGE["WGSL"], _NO_VERSION, file]
            self._text(op.OpSource, header, source.text[:_PIECE])
            for start in range(_PIECE, len(source.text), _PIECE):
                self._text(op.OpSourceContinued, [], source.text[start : start + _PIECE])

    def _declare_file(self, name: str) -> int:
        id = self.out.new_id()
        self._text(op.OpString, [id], name[:_PIECE])
        return id

    def _text(self, opcode: int, operands: list[int], text: str) -> None:
        """A zero would end the string early, so like a lone surrogate it becomes `?`."""
        encoded = text.replace("\0", "?").encode("utf-8", "replace")
        self.out.sources.emit(opcode, more=len(operands) + words_in(encoded))
        self.out.sources.extend(operands)
        self.out.sources.append_string(encoded)

    def write_line(self, position: int) -> None:
        source = self.sources.at(position)
        name, line, column = source.place(position)
        file = self.file_ids[source] if name == source.name else self.other_ids.get(name, 0)
        if not file:
            file = self.other_ids[name] = self._declare_file(name)
        self.out.functions.emit(op.OpLine, file, line, column)
