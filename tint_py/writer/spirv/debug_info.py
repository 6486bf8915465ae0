"""Embeds the WGSL source, so that debuggers can show it."""

from __future__ import annotations

from typing import Final

from tint_py.core.sources import Source, Sources
from tint_py.writer.spirv import opcodes as op
from tint_py.writer.spirv.enumerants import SOURCE_LANGUAGE
from tint_py.writer.spirv.sections import MAX_WORDS, Sections, Words, string_words

_PIECE: Final = MAX_WORDS - 8  # Characters, each of which takes at most a word.


class DebugInfo:
    def __init__(self, out: Sections, sources: Sources) -> None:
        self.sources = sources
        self.file_ids: dict[Source, int] = {}
        for source in sources.files:
            self.file_ids[source] = file = out.new_id()
            out.emit(out.sources, op.OpString, [file, *string_words(source.name)])
            header = [SOURCE_LANGUAGE["WGSL"], 0, file]
            out.emit(out.sources, op.OpSource, header + string_words(source.text[:_PIECE]))
            for start in range(_PIECE, len(source.text), _PIECE):
                out.emit(
                    out.sources,
                    op.OpSourceContinued,
                    string_words(source.text[start : start + _PIECE]),
                )

    def line(self, position: int) -> Words:
        """The operands of an OpLine."""
        source = self.sources.at(position)
        line, column = source.locate(position)
        return [self.file_ids[source], line, column]
