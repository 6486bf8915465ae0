"""Gathers an entry point's inputs or outputs into a structure, as MSL and HLSL want them."""

from __future__ import annotations

from collections.abc import Callable

from tint_py.core.annotations import Final
from tint_py.ir import nodes as ir
from tint_py.writer.text.language import Language
from tint_py.writer.text.names import Identifiers
from tint_py.writer.text.snippets import braced

EXTERNAL_DUTY: Final = "Bind one RGBA 2D texture for a texture_external."


def gather_into_struct(
    language: Language,
    role: str,
    variables: list[ir.Variable],
    declare: Callable[[Language, ir.Variable, str], str],
) -> tuple[str, str]:
    """The names of the structure, and of the value that the variables are then members of."""
    words, names = language.vocabulary, language.names
    struct, value = names.keep(f"{language.source.entry_point}_{role}"), names.take(role)
    members, lines = Identifiers(words.keywords, words.prefixes, names.is_hidden), []
    for variable in variables:
        name = members.take(variable.name)
        variable.spelling = f"{value}.{name}"
        lines.append(declare(language, variable, name) + ";")
    language.add(braced("struct " + struct, lines, "};"))
    return struct, value
