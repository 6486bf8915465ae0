"""Reads Python, with its own parser."""

from __future__ import annotations

import ast
import io
import re
import tokenize
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeGuard

from tint_py.embedded.host import (
    Exposure,
    FixedList,
    HostReader,
    HostScope,
    Value,
    arithmetic,
    is_mutable,
)
from tint_py.embedded.text import Text, character, in_ascii, joined, known, unknown

Scope = HostScope[ast.AST]

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SYMBOLS = {ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//"}
# These change only white space, so WGSL reads the same without them.
_SAME_METHODS = {"strip", "lstrip", "rstrip"}
_SAME_FUNCTIONS = {"dedent", "cleandoc"}
# These leave a list as it is, whether they are its methods or are given it.
_READING = {
    *("join", "format", "index", "count", "copy", "len", "str", "print", "sum", "min", "max"),
    *("list", "tuple", "sorted", "enumerate", "zip"),
}
_TEMPLATES = {"Template", "from_string"}  # The standard library's, and Jinja's.
_ESCAPE = (
    r"\\(?:N\{(?P<name>[^{}]*)\}|(?P<hex>x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})"
    r"""|(?P<octal>[0-7]{1,3})|(?P<other>\r\n|[\r\n\\'"abfnrtv]))"""
)
_ESCAPED = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True)) | dict.fromkeys(
    ["\r\n", "\r", "\n"], ""
)
_BRACES = r"(?P<brace>\{\{|\}\})|(?P<field>\{)"
_SHORT_SPECIFICATION = r"\D*\d{0,2}(\.\d{1,2})?\D?"  # So that a width cannot ask for a vast text.
_MOST_BRACES_IN_A_FIELD = 100


class PythonReader(HostReader[ast.AST]):
    def __init__(self, source: str) -> None:
        super().__init__(source)
        self._line_starts = [0, *[found.end() for found in re.finditer(r"\r\n?|\n", source)]]
        self._scopes: dict[ast.AST, Scope] = {}
        # Before Python 3.12, what is inside an f-string has no true position of its own.
        self._f_strings: dict[ast.AST, ast.AST] = {}
        self._passed_over: set[ast.AST] = set()
        self._given: dict[ast.AST, ast.AST] = {}  # A value, by the name that it is assigned to.
        self._uses: dict[
            ast.AST, Exposure
        ] = {}  # Where it is known. Any other may change the whole.
        self._shared: set[tuple[Scope, str]] = set()  # The names that are `global` or `nonlocal`.
        try:
            tree = _parsed(source)
        except (SyntaxError, ValueError) as error:
            line = min(getattr(error, "lineno", None) or 1, len(self._line_starts))
            self.unreadable.append((self._line_starts[line - 1], getattr(error, "msg", str(error))))
            return
        self._top = Scope()
        waiting: list[tuple[ast.AST, Scope]] = [(tree, self._top)]
        while waiting:
            node, scope = waiting.pop()
            inner, children = self._visit(node, scope), list(ast.iter_child_nodes(node))
            if isinstance(node, ast.JoinedStr) or node in self._f_strings:
                self._f_strings |= dict.fromkeys(children, self._f_strings.get(node, node))
            waiting += [(child, inner) for child in reversed(children)]

    def _visit(self, node: ast.AST, scope: Scope) -> Scope:
        self._note_uses(node, scope)
        if isinstance(node, ast.Name):
            self._visit_name(node, scope)
        elif isinstance(node, ast.Assign):
            self._given |= dict.fromkeys(node.targets, node.value)
        elif isinstance(node, ast.AnnAssign) and node.value:
            self._given[node.target] = node.value
        elif isinstance(node, ast.arg):
            self.declare(scope, node.arg, node, None)
        elif isinstance(node, ast.alias):
            self.declare(scope, node.asname or node.name, node, None)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            self._shared.update((scope, name) for name in node.names)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            self._passed_over.add(node.value)  # A docstring may quote a shader.
        elif isinstance(node, (*_FUNCTIONS, *_COMPREHENSIONS, ast.ClassDef)):
            # What is inside a class does not see the class's names.
            return Scope(scope.function, not isinstance(node, ast.ClassDef))
        elif isinstance(node, ast.Call):
            if _called(node)[1] == "create_shader_module":
                self.sent += [each.value for each in node.keywords if each.arg in ("code", None)][
                    :1
                ]
        elif _is_sum(node) and _is_sum(node.left):
            self._passed_over.add(node.left)
        is_string = isinstance(node, ast.Constant) and isinstance(node.value, str)
        may_be = is_string or isinstance(node, ast.JoinedStr | ast.BinOp | ast.AugAssign | ast.Call)
        if may_be and node not in self._passed_over and node not in self._f_strings:
            self.candidates.append(node)
        return scope

    def _visit_name(self, node: ast.Name, scope: Scope) -> None:
        self._scopes[node] = scope
        if isinstance(node.ctx, ast.Load) or (scope, node.id) in self._shared:
            self.mention(scope, node.id, self.span(node)[0], not isinstance(node.ctx, ast.Load))
            return
        if node.id in scope.names:  # As in `code += more`.
            self.mention(scope, node.id, self.span(node)[0])
        name = self.declare(scope, node.id, node, self._given.get(node))
        name.is_exported = scope.function is self._top and not node.id.startswith("_")

    def _note_uses(self, node: ast.AST, scope: Scope) -> None:
        """Take the use that its parent makes of a node, and note those that it makes itself."""
        use = self._uses.pop(node, Exposure.WHOLE)
        if isinstance(node, ast.Name | ast.Subscript) and isinstance(node.ctx, ast.Load):
            owner: ast.AST = node
            while use is not Exposure.NOTHING and isinstance(owner, ast.Subscript):
                owner = owner.value
            if isinstance(owner, ast.Name):
                self.hand_on(scope, owner.id, node, use)
            if isinstance(node, ast.Subscript):
                is_taken = use is not Exposure.NOTHING and not isinstance(node.slice, ast.Constant)
                self._uses[node.value] = Exposure.ITEMS if is_taken else Exposure.NOTHING
        elif isinstance(node, ast.FormattedValue | ast.Compare | ast.UnaryOp | ast.If):
            self._uses |= dict.fromkeys(ast.iter_child_nodes(node), Exposure.NOTHING)
        elif isinstance(node, ast.BinOp | ast.Starred | ast.For | ast.comprehension):
            self._uses |= dict.fromkeys(ast.iter_child_nodes(node), Exposure.ITEMS)
        elif isinstance(node, ast.Assign) and all(isinstance(t, ast.Tuple) for t in node.targets):
            self._uses[node.value] = Exposure.ITEMS
        elif isinstance(node, ast.Call) and _called(node)[1] in _READING:
            self._uses |= dict.fromkeys([_called(node)[0] or node.func, *node.args], Exposure.ITEMS)

    def span(self, node: ast.AST) -> tuple[int, int]:
        placed: Any = self._f_strings.get(node, node)
        return self._offset(placed.lineno, placed.col_offset), self._offset(
            placed.end_lineno, placed.end_col_offset
        )

    def _offset(self, line: int, column: int) -> int:
        """`ast` counts columns in bytes."""
        start = self._line_starts[line - 1]
        if self.source.isascii():
            return start + column
        return start + len(
            self.source[start : start + column].encode()[:column].decode(errors="ignore")
        )

    def modules_in(self, node: ast.AST) -> list[ast.AST]:
        if isinstance(node, ast.IfExp):
            return [*self.modules_in(node.body), *self.modules_in(node.orelse)]
        return [node]

    def evaluate(self, node: ast.AST) -> Value:
        if isinstance(node, ast.Name):
            return self.lookup(self._scopes[node], node.id)
        if isinstance(node, ast.Constant) and not isinstance(value := node.value, str):
            return value if isinstance(value, int | float) and abs(value) < 2**128 else None
        if isinstance(node, ast.Constant | ast.JoinedStr):
            if node not in self._f_strings:
                return self._string(node)
            return (
                known(str(node.value), *self.span(node)) if isinstance(node, ast.Constant) else None
            )
        if isinstance(node, ast.List | ast.Tuple):
            is_spread = any(isinstance(each, ast.Starred) for each in node.elts)
            values = [self.value(each) for each in node.elts]
            is_fixed = isinstance(node, ast.Tuple) and not any(map(is_mutable, values))
            return None if is_spread else FixedList(values) if is_fixed else values
        if isinstance(node, ast.Subscript):
            items, index = self.value(node.value), self.value(node.slice)
            if isinstance(items, list) and isinstance(index, int):
                return items[index] if -len(items) <= index < len(items) else None
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return arithmetic("*", -1, self.value(node.operand))
        if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add):
            return self.sum([node.target, node.value])
        if isinstance(node, ast.BinOp):
            return self._operation(node)
        return self._call(node) if isinstance(node, ast.Call) else None

    def _operation(self, node: ast.BinOp) -> Value:
        terms: list[ast.AST] = []
        first: ast.AST = node
        while _is_sum(first):
            terms.append(first.right)
            first = first.left
        if terms:
            return self.sum([first, *reversed(terms)])
        left = self.value(node.left)
        if isinstance(left, Text):  # Such as `%`.
            return self.altered(left, node)
        return arithmetic(_SYMBOLS.get(type(node.op), ""), left, self.value(node.right))

    def _call(self, node: ast.Call) -> Value:
        receiver, name = _called(node)
        arguments: list[ast.AST] = [*node.args]
        if len(arguments) == 1 and name in (*_SAME_FUNCTIONS, *_TEMPLATES, "str"):
            value = self.value(arguments[0])
            if name == "str":
                return self.text(arguments[0])
            return (
                self.altered(value, node)
                if name in _TEMPLATES and isinstance(value, Text)
                else value
            )
        if name not in (*_SAME_METHODS, "join", "replace", "format", "format_map"):
            return None
        text = self.value(receiver)
        if not isinstance(text, Text):
            return None
        if name in _SAME_METHODS and not arguments:
            return text
        if name == "join":
            return self.separated(self.value(arguments[0]), text, node) if arguments else None
        if name == "replace":
            return self.replaced(text, arguments, -1, node)
        if name != "format" or any(isinstance(each, ast.Starred) for each in arguments):
            return self.altered(text, node)
        given = {str(index): each for index, each in enumerate(arguments)}
        given |= {each.arg: each.value for each in node.keywords if each.arg}
        return self.formatted(
            text, lambda name, rest, start, end: self._field(given.get(name), rest, start, end)
        )

    def _field(self, node: ast.AST | None, rest: str, start: int, end: int) -> Text:
        """`rest` is what follows the value in its braces, such as `:.2f`."""
        value = self.value(node)
        if rest in ("", "!s"):
            return self.as_text(value, start, end)
        if isinstance(value, int | float) and re.fullmatch(":" + _SHORT_SPECIFICATION, rest):
            with suppress(ValueError, OverflowError):
                return known(format(value, rest[1:]), start, end)
        return unknown(start, end)

    def _string(self, node: ast.Constant | ast.JoinedStr) -> Text:
        """`ast` has its value, but not where each character was, so go through its literals."""
        start, end = self.span(node)
        values = node.values if isinstance(node, ast.JoinedStr) else []
        fields = iter([each for each in values if isinstance(each, ast.FormattedValue)])
        literals = _literals(self.source[start:end])
        return joined(t for a, b in literals for t in self._literal(start + a, start + b, fields))

    def _literal(
        self, start: int, end: int, fields: Iterator[ast.FormattedValue]
    ) -> Iterator[Text]:
        opening = re.compile(r"""(\w*)('''|\"\"\"|.)""").match(self.source, start, end)
        assert opening
        prefix, quote = opening[1].lower(), opening[2]
        special = "|".join([_ESCAPE] * ("r" not in prefix) + [_BRACES] * ("f" in prefix))
        done, end = opening.end(), end - len(quote)
        while special and (found := re.compile(special).search(self.source, done, end)):
            yield known(self.source[done : found.start()], done, found.start())
            done = found.end()
            if found.lastgroup == "field":
                done = self._end_of_field(found.start(), end, opening[0], quote)
                yield self._filled(next(fields, None), found.start(), done)
            else:
                yield known(_unescaped(found), *found.span())
        yield known(self.source[done:end], done, end)

    def _end_of_field(self, start: int, limit: int, opening: str, quote: str) -> int:
        """It is the first closing brace at which Python takes the field as whole."""
        end = start
        for _ in range(_MOST_BRACES_IN_A_FIELD):
            end = self.source.find("}", end, limit) + 1 or limit
            with suppress(SyntaxError):
                _parsed(opening + self.source[start:end] + quote)
                return end
        return limit

    def _filled(self, field: ast.FormattedValue | None, start: int, end: int) -> Text:
        if field is None or re.search(r"=\s*[!:}]", self.source[start:end]):  # `{name=}`
            return unknown(start, end)
        rest = "" if field.conversion < 0 else "!" + chr(field.conversion)
        if isinstance(field.format_spec, ast.JoinedStr):
            pieces = [p.value for p in field.format_spec.values if isinstance(p, ast.Constant)]
            if len(pieces) < len(field.format_spec.values):
                return unknown(start, end)
            rest += ":" + "".join(map(str, pieces))
        text = self._field(field.value, rest, start, end)
        whole = self.span(field)  # What is written inside the field has only this as its place.
        return Text(
            s._replace(start=start, end=end) if (s.start, s.end) == whole else s
            for s in text.stretches
        )

    def spelled(self, value: Value) -> str | None:
        return str(value) if isinstance(value, int | float) else None


def _parsed(source: str) -> ast.AST:
    with warnings.catch_warnings(action="ignore"):  # Such as for an unknown escape.
        return ast.parse(source)


def _is_sum(node: ast.AST) -> TypeGuard[ast.BinOp]:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add)


def _called(call: ast.Call) -> tuple[ast.AST | None, str]:
    if isinstance(call.func, ast.Attribute):
        return call.func.value, call.func.attr
    return None, call.func.id if isinstance(call.func, ast.Name) else ""


def _literals(written: str) -> Iterator[tuple[int, int]]:
    """Where each is, of those that stand side by side to make one string."""
    plain = "(" + in_ascii(written).replace("\r\n", "\n ").replace("\r", "\n") + ")"
    starts = [-1, *[found.end() - 1 for found in re.finditer("\n", plain)]]
    opened: list[int] = []  # From Python 3.12, an f-string is many tokens.
    with warnings.catch_warnings(action="ignore"):
        tokens = list(tokenize.generate_tokens(io.StringIO(plain).readline))
    for token in tokens:
        kind = tokenize.tok_name[token.type]
        if kind in ("STRING", "FSTRING_START"):
            opened.append(starts[token.start[0] - 1] + token.start[1])
        if kind in ("STRING", "FSTRING_END"):
            start = opened.pop()
            if not opened:
                yield start, starts[token.end[0] - 1] + token.end[1]


def _unescaped(found: re.Match[str]) -> str:
    kind = found.lastgroup
    if kind == "brace":
        return found[0][0]
    if kind == "name":
        return unicodedata.lookup(found[kind])
    if kind == "other":
        return _ESCAPED.get(found[kind], found[kind])
    return character(int(found[0][2:], 16) if kind == "hex" else int(found[0][1:], 8))
