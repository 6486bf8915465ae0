"""Decides which strings of a file are shaders, and which are only pieces of one.

const common = /* wgsl */ `fn tint() -> vec4f { return color; }`;      a piece: left to `code`
const code = `const color = vec4f(1); ${common} @fragment fn f() {}`;  a shader
const other = `@compute @workgroup_size(${size()}) fn f() {}`;         one that is not known
"""

from __future__ import annotations

import os
import re
from bisect import bisect_left
from collections.abc import Iterable
from typing import Any, NamedTuple

from tint_py.embedded.host import HostReader, HostString
from tint_py.embedded.text import Stretch, Text

_STAGE = "@ *(?:vertex|fragment|compute|task|mesh)"
# A file with none of these has no shader, and need not be parsed.
_SIGN = re.compile(rf"(?i)wgsl|create_?shader_?module|{_STAGE}")
_ENTRY_POINT = re.compile(rf"{_STAGE}\b[^{{}};]{{0,500}}?\bfn\s+\w+\s*\([^{{}}]{{0,5000}}+\{{")
_COMMENT = re.compile(r"//.*|/\*(?s:.*?)(?:\*/|\Z)")
_DECLARED = re.compile(r"\b(?:fn|struct|alias|const|override|enable|var(?:\s*<[^<>]*>)?)\s*\b(\w+)")
_AT_MODULE_SCOPE = re.compile(
    r"\b(?:fn|struct|alias|override)\s+\w|\bvar\s*<|@group|\A(?:\s*+const\b[^;]*+;)++\s*+\Z"
)


class EmbeddedShader(NamedTuple):
    text: Text
    may_be_a_piece: bool  # It has no entry point, and may be put into a shader somewhere else.
    is_declarations: bool  # Not such as a few statements.
    lent_names: frozenset[str]  # Those that other strings declare, which it may be joined to.


class Embedded(NamedTuple):
    shaders: list[EmbeddedShader]
    unknown: list[Stretch]  # For each shader that is not known, the first part that is not.
    unreadable: list[tuple[int, str]]


def find_embedded(path: str, source: str) -> Embedded:
    """Raises `ImportError` without the language's parser, and `TooMuchText` or `RecursionError`."""
    if not _SIGN.search(source):
        return Embedded([], [], [])
    reader = _reader(os.path.splitext(path)[1].lower(), source)
    strings = list(reader.strings())
    found = _outermost([each for each in strings if _is_shader(each)])
    ignored = {tuple(each.text.stretches) for each in found if each.is_ignored}
    # What is sent comes first, since it must be whole, whatever else is known of the same text.
    distinct: dict[tuple[Stretch, ...], HostString] = {}
    for each in sorted(found, key=lambda each: not each.is_sent):
        distinct.setdefault(tuple(each.text.stretches), each)
    pieces = _pieces(list(distinct.values()), source)
    wanted = [each for key, each in distinct.items() if key not in ignored]
    wanted.sort(key=lambda each: each.start)
    lent = _declared_in(each.text for each in wanted if each.text.unknown)
    shaders = [
        _shader(each, lent)
        for each in wanted
        if each.text.stretches and not each.text.unknown and id(each) not in pieces
    ]
    # The comment on a variable's first value also covers what is later made of the variable.
    hushed = {each.text.stretches[0] for each in strings if each.is_ignored and each.text}
    texts = [each.text for each in wanted]
    unknown = dict.fromkeys(t.unknown for t in texts if t.unknown and t.stretches[0] not in hushed)
    return Embedded(shaders, list(unknown), reader.unreadable)


def _reader(suffix: str, source: str) -> HostReader[Any]:
    if suffix == ".py":
        from tint_py.embedded.python import PythonReader

        return PythonReader(source)
    if suffix == ".rs":
        from tint_py.embedded.rust import RustReader

        return RustReader(source)
    if suffix in (".html", ".htm"):
        from tint_py.embedded.pages import PageReader

        return PageReader(source)
    from tint_py.embedded.javascript import JavaScriptReader, grammar_for
    from tint_py.embedded.trees import Scope

    reader = JavaScriptReader(source)
    reader.read(grammar_for(suffix), Scope())
    return reader


def _code(text: Text) -> str:
    return _COMMENT.sub(" ", text.string)


def _has_entry_point(text: Text) -> bool:
    return "@" in text.string and _ENTRY_POINT.search(_code(text)) is not None


def _is_shader(string: HostString) -> bool:
    if string.is_marked or string.is_sent:
        return True
    if not _has_entry_point(string.text):
        return False
    # `"Compiling: " + code` holds an entry point too, but what comes before it is not WGSL.
    own = [s for s in string.text.stretches if string.start <= s.start < string.end]
    first = next(s for s in string.text.stretches if not s.text.isspace())
    if len(own) == len(string.text.stretches) or first not in own or first.unknown:
        return True
    return re.search(r"[;{}@]|//|/\*", Text(own).string) is not None


def _outermost(strings: list[HostString]) -> list[HostString]:
    """Without those that are written inside another, as a template is in the `${}` of one."""
    found: list[HostString] = []
    end = 0
    for each in sorted(strings, key=lambda each: (each.start, -each.end, not each.is_sent)):
        if each.is_sent or each.end > end:
            found.append(each)
        end = max(end, each.end)
    return found


def _pieces(strings: list[HostString], source: str) -> set[int]:
    """The ids of those that another takes characters from, or that are named inside another."""
    borrowed = sorted(
        stretch.start
        for each in strings
        for stretch in each.text.stretches
        if not each.start <= stretch.start < each.end and _is_compound(each, source)
    )
    inside = sorted((each.start, each.end) for each in strings if _is_compound(each, source))

    def is_inside_another(use: int, string: HostString) -> bool:
        index = bisect_left(inside, (use + 1, 0)) - 1
        return index >= 0 and use < inside[index][1] and inside[index][0] != string.start

    return {
        id(each)
        for each in strings
        if not each.is_sent
        and (
            bisect_left(borrowed, each.start) < bisect_left(borrowed, each.end)
            or any(is_inside_another(use, each) for use in each.uses)
        )
    }


def _is_compound(string: HostString, source: str) -> bool:
    """`code: source` only names a string, and so makes no piece of it, even if that may change."""
    return not source[string.start : string.end].isidentifier()


def _declared_in(texts: Iterable[Text]) -> frozenset[str]:
    return frozenset(name for text in texts for name in _DECLARED.findall(_code(text)))


def _shader(string: HostString, lent: frozenset[str]) -> EmbeddedShader:
    code, is_free = _code(string.text), string.escapes and not string.is_sent
    is_declarations = code.count("{") == code.count("}") and bool(_AT_MODULE_SCOPE.search(code))
    may_be_a_piece = is_free and not _has_entry_point(string.text)
    return EmbeddedShader(
        string.text, may_be_a_piece, is_declarations, lent if is_free else frozenset()
    )
