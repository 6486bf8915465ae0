"""Reads Rust."""

from __future__ import annotations

import re

import tree_sitter_rust
from tree_sitter import Node

from tint_py.embedded.host import Exposure, Value, plain_number
from tint_py.embedded.text import Text, character, joined, known, unknown
from tint_py.embedded.trees import Scope, TreeReader, parts, within

_SCOPES = {"function_item", "closure_expression", "block", "declaration_list"}
_WITH_A_PATTERN = {"for_expression", "match_arm", "if_expression", "while_expression"}
_WRAPPERS = {"parenthesized_expression", "reference_expression"}
# These give the same text, or change only white space.
_SAME_METHODS = {"into", "to_string", "to_owned", "as_str", "as_ref", "clone", "trim", "unindent"}
_SAME_FUNCTIONS = {"Borrowed", "Owned", "from", "dedent", "unindent"}
_SENDING = {"Wgsl", "from_wgsl", "from_wgsl_with_defs", "from_wesl"}  # wgpu's, and Bevy's.
_FORMATTING = {"format", "formatdoc", "formatcp", "format_args"}
_WRITING = {"write", "writeln", "writedoc"}
_ESCAPE = re.compile(
    r"\\(?:u\{([\da-fA-F][\da-fA-F_]*)\}|x([\da-fA-F]{2})|\r?\n[ \t\r\n]*|(.))", re.A
)
_ESCAPED = dict(zip("nrt0", "\n\r\t\0", strict=True))


class RustReader(TreeReader):
    def __init__(self, source: str) -> None:
        super().__init__(source)
        self._inner_sums: set[Node] = set()
        self._macros: dict[Node, Node] = {}  # Each one's name, by its arguments.
        self.read(tree_sitter_rust.language(), Scope())

    def visit(self, node: Node, scope: Scope) -> Scope:
        kind, child = node.type, node.child_by_field_name
        if kind == "identifier":
            self.scopes[node] = scope
            if node not in self._declared:
                self.mention(scope, self.written(node), node.start_byte)
        elif kind in ("string_literal", "raw_string_literal"):
            self.candidates.append(node)
        elif kind == "binary_expression" and self.is_sum(node):
            self._inner_sums.update(parts(node)[:1])
            self.candidates += [] if node in self._inner_sums else [node]
        elif kind in ("macro_invocation", "token_tree"):
            self._visit_macros(node, scope)
        elif kind == "call_expression":
            receiver, name, arguments = self._called(node)
            self.candidates.append(node)
            self.sent += arguments[:1] if name in _SENDING else []
            self.sent_as_wesl.update(arguments[:1] if name == "from_wesl" else [])
            self._change(scope, receiver if name in ("push_str", "push", "insert_str") else None)
        elif kind in ("const_item", "static_item", "let_declaration"):
            is_public = parts(node)[0].type == "visibility_modifier"
            self._declare(scope, child("name") or child("pattern"), child("value"), is_public)
            if parts(node)[0].type == "mutable_specifier" and (value := child("value")):
                self.hand_on(scope, self.field(node, "pattern"), value, Exposure.WHOLE)
        elif kind in ("assignment_expression", "compound_assignment_expr"):
            self._change(scope, child("left"))
            self.candidates += [node] if self.field(node, "operator") == "+=" else []
        elif kind == "reference_expression" and parts(node)[0].type == "mutable_specifier":
            self._change(scope, child("value"))
        elif kind in _SCOPES or kind in _WITH_A_PATTERN:
            scope = Scope(scope)
            self._declare(scope, child("parameters") or child("pattern"), None)
        elif kind == "let_condition":
            self._declare(scope, child("pattern"), None)
        return scope

    def _visit_macros(self, node: Node, scope: Scope) -> None:
        """A macro's arguments are only tokens, so there `name ! (…)` is all that shows another."""
        tokens = node.children
        for name, mark, arguments in zip(tokens, tokens[1:], tokens[2:], strict=False):
            if mark.type == "!" and arguments.type == "token_tree":
                self._macros[arguments], self.scopes[arguments] = name, scope
                self.candidates.append(node if node.type == "macro_invocation" else arguments)
                if self._last_name(name) in _WRITING:
                    self._change(scope, next(iter(parts(arguments)), None))

    def _declare(
        self, scope: Scope, pattern: Node | None, value: Node | None, is_public: bool = False
    ) -> None:
        for name in within(
            pattern, ("identifier", "shorthand_field_identifier"), ("type", "condition")
        ):
            self._declared.add(name)
            given = value if name == pattern else None
            self.declare(scope, self.written(name), name, given).is_exported |= is_public

    def _change(self, scope: Scope, target: Node | None) -> None:
        if target is not None and target.type == "identifier":
            self.mention(scope, self.written(target), target.start_byte, changes=True)

    def _last_name(self, path: Node) -> str:
        return self.field(path, "name") or (self.written(path) if path.type == "identifier" else "")

    def _called(self, call: Node) -> tuple[Node | None, str, list[Node]]:
        function, arguments = parts(call)[0], parts(call.child_by_field_name("arguments"))
        if function.type == "field_expression":
            return function.child_by_field_name("value"), self.field(function, "field"), arguments
        return None, self._last_name(function), arguments

    def evaluate(self, node: Node) -> Value:
        kind, inside = node.type, parts(node)
        if kind == "identifier":
            return self.lookup(self.scopes[node], self.written(node))
        if kind in ("string_literal", "raw_string_literal"):
            written = self.written(node)
            start, end = written.find('"') + 1, written.rfind('"')
            text = self.verbatim(node.start_byte + start, node.start_byte + max(start, end))
            return text if kind == "raw_string_literal" else text.rewritten(_ESCAPE, _unescaped)
        if kind in ("integer_literal", "float_literal"):
            return _number(self.written(node), kind == "float_literal")
        if kind == "boolean_literal":
            return self.written(node) == "true"
        if kind in _WRAPPERS or kind == "macro_invocation":
            return self.value(inside[-1]) if inside else None
        if kind == "array_expression" and node.child_by_field_name("length") is None:
            return [self.value(each) for each in inside]
        if node in self._macros:
            return self._macro(node)
        if kind == "call_expression":
            return self._call(node)
        if self.is_sum(node):
            return self.sum(self.terms(node))
        return self.sum(inside) if self.field(node, "operator") == "+=" else None

    def _call(self, node: Node) -> Value:
        receiver, name, arguments = self._called(node)
        if receiver is None:
            value = self.value(arguments[0]) if name in _SAME_FUNCTIONS and arguments else None
            return value if isinstance(value, Text) else None
        if name in _SAME_METHODS:
            return self.value(receiver)
        if name in ("join", "concat"):
            return self.separated(self.value(receiver), joined(map(self.text, arguments)), node)
        if name == "push_str":
            return joined([self.text(receiver), *map(self.text, arguments)])
        if name in ("replace", "replacen") and isinstance(text := self.value(receiver), Text):
            return self.replaced(text, arguments, -1, node)
        return None

    def _macro(self, node: Node) -> Value:
        name, arguments = self._last_name(self._macros[node]), _arguments(node)
        if name in ("concat", "concatcp", "indoc"):
            return joined(map(self._argument, arguments))
        if name in _WRITING and len(arguments) > 1:
            return joined([self._argument(arguments[0]), self._format(node, arguments[1:])])
        return self._format(node, arguments) if name in _FORMATTING and arguments else None

    def _format(self, macro: Node, arguments: list[list[Node]]) -> Text:
        given: dict[str, list[Node]] = {}
        for index, tokens in enumerate(arguments[1:]):
            is_named = len(tokens) > 2 and tokens[1].type == "="
            given[str(index)] = tokens[2:] if is_named else tokens
            given |= {self.written(tokens[0]): tokens[2:]} if is_named else {}

        def field(name: str, specification: str, start: int, end: int) -> Text:
            if specification:
                return unknown(start, end)
            if name in given:
                return self._argument(given[name])
            return self.as_text(self.lookup(self.scopes[macro], name), start, end)

        return self.formatted(self._argument(arguments[0]), field)

    def _argument(self, tokens: list[Node]) -> Text:
        *before, last = [token for token in tokens if token.type != "&"] or tokens
        if not before or (len(before) == 2 and last in self._macros):
            return self.as_text(self.value(last), tokens[0].start_byte, last.end_byte)
        return unknown(tokens[0].start_byte, last.end_byte)

    def spelled(self, value: Value) -> str | None:
        if isinstance(value, int):
            return str(value).lower()
        return plain_number(value) if isinstance(value, float) else None


def _arguments(macro: Node) -> list[list[Node]]:
    found: list[list[Node]] = [[]]
    for token in macro.children[1:-1]:
        if token.type == ",":
            found.append([])
        elif "comment" not in token.type:
            found[-1].append(token)
    return [tokens for tokens in found if tokens]


def _number(written: str, is_float: bool) -> int | float | None:
    digits = written.replace("_", "")
    digits = re.sub(r"[iu]\w+$" if digits.startswith("0x") else r"[iuf]\w+$", "", digits)
    try:
        number = float(digits) if is_float else int(digits, 10 if digits.isdigit() else 0)
    except ValueError:
        return None
    return number if abs(number) < 2**128 else None


def _unescaped(found: re.Match[str], start: int, end: int) -> Text:
    braced, two, other = found.groups()
    if braced or two:
        return known(character(int((braced or two).replace("_", ""), 16)), start, end)
    return known(_ESCAPED.get(other, other or ""), start, end)
