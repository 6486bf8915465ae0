"""The state of printing one module-scope declaration."""

from __future__ import annotations

from collections.abc import Mapping

from tint_py.core.diagnostics.problems import Span
from tint_py.core.diagnostics.sources import Source
from tint_py.core.evaluation.constants import Constant
from tint_py.core.options import Remapping
from tint_py.core.typesystem.types import Type
from tint_py.reader.wgsl import ast
from tint_py.writer.wgsl.pieces import Mention, Piece, Traced

_DEEPEST_INDENT = 16  # Past this many levels, blank space would be most of the text.


class Settings:
    def __init__(
        self, minify: bool, fixed: Mapping[ast.VariableDecl, Constant], kept_names: set[str]
    ) -> None:
        self.minify = minify
        self.fixed = fixed  # The overrides that become constants.
        self.remapping: Remapping = {}
        self.rounds_to_largest = False  # The dialect takes literals just past the largest float.
        # The entry points whose y is negated, each with its position's member, if it has one.
        self.flipped: Mapping[ast.FunctionDecl | None, ast.VariableDecl | None] = {}
        self.turns_const: dict[ast.Expression, bool] = {}  # With those, for each that was asked.
        self.kept_names = kept_names  # The module-scope names that minifying leaves as they are.


class Section:
    """A module-scope declaration, as it is printed."""

    def __init__(self, settings: Settings, source: Source) -> None:
        self.settings = settings
        self.minify = settings.minify
        self.source = source
        self.function: ast.FunctionDecl | None = None
        self.pieces: list[Piece] = []
        self.reaches: list[ast.Declaration] = []  # The module-scope declarations that it mentions.
        self.inferred_arrays: set[Type] = set()  # The types that it gives to an `array(...)`.
        # Locals that are never in scope together have the same slot, and can have the same name.
        self.slots: dict[ast.Declaration, int] = {}
        self.locals_in_scope = 0
        self.depth = 0
        self.follows_less = False  # A `>` here would be taken for the end of a template list.

    def put(self, piece: Piece) -> None:
        self.pieces.append(piece)

    def keyword(self, text: str, at: Span) -> None:
        self.pieces.append(Traced(text, at.start))

    def declare(self, node: ast.Declaration) -> None:
        self.pieces.append(Mention(node.name.text, node.name.start, node))

    def declare_local(self, node: ast.Declaration) -> None:
        self.declare(node)
        self.slots[node] = self.locals_in_scope
        self.locals_in_scope += 1

    def indent(self) -> None:
        self.depth += 1

    def dedent(self) -> None:
        self.depth -= 1

    def new_line(self) -> None:
        self.pieces.append("\n" + "    " * min(self.depth, _DEEPEST_INDENT))

    def as_written(self, at: Span) -> str:
        return self.source.text[at.start - self.source.base : at.end - self.source.base]
