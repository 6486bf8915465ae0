"""Decides which strings of a file are shaders, and which are only pieces of one.

const common = /* wgsl */ `fn tint() -> vec4f { return color; }`;      a piece: left to `code`
const code = `const color = vec4f(1); ${common} @fragment fn f() {}`;  a shader
const other = `@compute @workgroup_size(${size()}) fn f() {}`;         one that is not known
"""

from __future__ import annotations

import os
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from tint_py.embedded.host import HostReader, HostString
from tint_py.embedded.text import Excerpt, Text

_STAGE = "@ *(?:vertex|fragment|compute|task|mesh)"
# A file with none of these has no shader, and need not be parsed.
_SIGN = re.compile(
    rf"(?i)wgsl|from_wesl|create_?shader_?module|{_STAGE}|@(?:workgroup_size|location|builtin)"
)
_ENTRY_POINT = re.compile(rf"{_STAGE}\b[^{{}};]{{0,500}}?\bfn\s+\w+\s*\([^{{}}]{{0,5000}}+\{{")
# One with a mistake or a placeholder in its header. Its shape is what tells it from prose.
_ROUGH_ENTRY_POINT = re.compile(
    r"""(?x)
    (?P<stage> @[ ]*(?:vertex|fragment|compute)\b
      | @[\w{}$%]{1,40}+  # Any word, where the rest is what only an entry point has.
        (?= \s*+@workgroup_size | \s++fn\s[^{};]{0,500}?@(?:location|builtin) ) )
    (?: \s*+@\w++ (?:\s*+\((?:[^();]|\([^();]*+\)){0,200}+\))?+ ){0,8}+
    (?! \s*+def\b ) (?P<words> (?: \s*+[\w{}$%]{1,100}+ (?<!\{) ){0,2}? ) \s*+
    (?: \( [^;]{0,2000}? \) \s*+ (?:->[^;{}]{0,200}+)? \{
      | (?:\([^;{}]{0,2000}?)? -> [^;{}]{0,200}+ \{
      | \{ \s [^;{}]{0,200}+ ; )"""
)
# What WGSL never has, and templates do: `{n}`, `{{ n }}`, `${n}`, `$n`, `= {}`, `(%d` and `{% if`.
_PLACEHOLDER = re.compile(
    r"""(?x)
    \{\{[ ]*+[\w.]++[ ]*+\}\} | \$\w++ | \{% | (?<=[=(,<])[ ]*+%[\w(.]
    | \$?\{ (?!return|break|continue|discard) \w++ (?:(?:[.!\[]|:[\d.])[^\s{};]*+)? \}
    | (?<=[=(<+*/-])[ ]*+\{\} | \{\}(?=[,)>])"""
)
_IMPORT = re.compile(r"\s*+import\s+\w+::")
_COMMENT = re.compile(r"//.*|/\*(?s:.*?)(?:\*/|\Z)")
_DECLARED = re.compile(r"\b(?:fn|struct|alias|const|override|enable|var(?:\s*<[^<>]*>)?)\s*\b(\w+)")
_AT_MODULE_SCOPE = re.compile(
    r"\b(?:fn|struct|alias|override)\s+\w|\bvar\s*<|@group|\A(?:\s*+const\b[^;]*+;)++\s*+\Z"
)


class EmbeddedShader(NamedTuple):
    text: Text
    may_be_a_piece: bool  # It has no whole entry point, and may be put into a shader elsewhere.
    is_declarations: bool  # Not such as a few statements.
    lent_names: frozenset[str]  # Those that other strings declare, which it may be joined to.
    is_wesl: bool


class Embedded(NamedTuple):
    shaders: list[EmbeddedShader]
    unknown: list[Excerpt]  # For each shader that is not known, the first part that is not.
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
    distinct: dict[tuple[Excerpt, ...], HostString] = {}
    for each in sorted(found, key=lambda each: not each.is_sent):
        distinct.setdefault(tuple(each.text.stretches), each)
    pieces = _pieces(list(distinct.values()), source)
    wanted = [each for key, each in distinct.items() if key not in ignored]
    wanted.sort(key=lambda each: each.start)
    lent = _declared_in(each.text for each in wanted if each.text.unknown)
    whole = [
        (each, None if each.is_sent else _placeholder(each.text))
        for each in wanted
        if each.text.stretches and not each.text.unknown and id(each) not in pieces
    ]
    shaders = [_shader(each, lent) for each, placeholder in whole if not placeholder]
    # The comment on a variable's first value also covers what is later made of the variable.
    hushed = {each.text.stretches[0] for each in strings if each.is_ignored and each.text}
    texts = [each.text for each in wanted]
    unknown = dict.fromkeys(t.unknown for t in texts if t.unknown and t.stretches[0] not in hushed)
    unknown |= dict.fromkeys(placeholder for _, placeholder in whole if placeholder)
    unknown |= dict.fromkeys(_scattered(strings, found))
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
    code = _code(text) if "@" in text.string else ""
    return bool(_ENTRY_POINT.search(code) or _ROUGH_ENTRY_POINT.search(code))


def _placeholder(text: Text) -> Excerpt | None:
    """The first of a template, which something that we do not follow must fill in."""
    found = _PLACEHOLDER.search(_COMMENT.sub(lambda comment: " " * len(comment[0]), text.string))
    if found is None:
        return None
    start, end = text.span(found.end() - len(found[0].lstrip()), found.end())
    return Excerpt(
        found[0], start, end, "this looks like a placeholder that is filled in elsewhere"
    )


def _scattered(strings: list[HostString], shaders: list[HostString]) -> Iterator[Excerpt]:
    """The entry points that no string holds, but neighbours do, as when lines are added in turn."""
    seen = [*shaders, *(each for each in strings if each.is_ignored)]
    taken = sorted({stretch.start for each in seen for stretch in each.text.stretches})
    written = {stretch for each in strings for stretch in each.text.stretches}
    stretches: list[Excerpt] = []
    end = 0
    for stretch in sorted(written, key=lambda each: (each.start, -each.end, each.text)):
        if stretch.start >= end and not stretch.unknown:
            stretches += [Excerpt("\n", end, end)] * (stretch.start > end) + [stretch]
            end = stretch.end
    # Not a `Text`, since all of a file's strings may be more than one shader's limit.
    starts = list(accumulate((len(each.text) for each in stretches), initial=0))
    code = re.sub("//.*", lambda found: " " * len(found[0]), "".join(s.text for s in stretches))
    for found in _ROUGH_ENTRY_POINT.finditer(code):
        index = bisect_right(starts, found.start()) - 1
        first, skipped = stretches[index], found.start() - starts[index]
        is_taken = bisect_left(taken, first.start) < bisect_left(taken, first.end)
        if not is_taken and found["words"].split()[:1] == ["fn"]:
            start, end = Text([first]).span(skipped, skipped + len(found["stage"]))
            yield Excerpt(found["stage"], start, end, "it is put together as the program runs")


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
    is_opening = code.rstrip().endswith("{")
    may_be_a_piece = is_free and (is_opening or not _has_entry_point(string.text))
    is_wesl = string.is_wesl or (not string.is_sent and bool(_IMPORT.match(code)))
    return EmbeddedShader(
        string.text, may_be_a_piece, is_declarations, lent if is_free else frozenset(), is_wesl
    )
