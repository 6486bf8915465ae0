"""Reads JavaScript and TypeScript, and the scripts of a page."""

from __future__ import annotations

import re
from html.entities import name2codepoint

import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Node

from tint_py.embedded.host import Exposure, Value, arithmetic, plain_number
from tint_py.embedded.text import Text, character, joined, known, unknown
from tint_py.embedded.trees import Scope, TreeReader, parts, within

_FUNCTIONS = {
    *("function_declaration", "function_expression", "arrow_function", "method_definition"),
    *("generator_function_declaration", "generator_function", "class_static_block"),
}
_BLOCKS = {"statement_block", "for_statement", "for_in_statement", "catch_clause", "switch_body"}
_NAMES = ("identifier", "shorthand_property_identifier")
_NAMES_IN_A_PATTERN = ("identifier", "shorthand_property_identifier_pattern")
_NOT_OF_A_PATTERN = ("right", "key", "type")  # Such as a default value.
_WRAPPERS = {
    *("parenthesized_expression", "as_expression", "satisfies_expression", "non_null_expression"),
}
_ASSIGNMENTS = {"assignment_expression", "augmented_assignment_expression", "update_expression"}
# These change only white space, or nothing, so WGSL reads the same without them.
_SAME_METHODS = {"trim", "trimStart", "trimEnd", "toString"}
_SAME_FUNCTIONS = {"dedent", "outdent", "stripIndent", "stripIndents", "Object.freeze"}
_ACCESSES = ("member_expression", "subscript_expression")
_LITERALS = ("number", "string")
_ONLY_READING = {
    *("template_substitution", "binary_expression", "unary_expression", "type_query"),
    *("export_statement", "export_specifier"),
}
# These leave an array as it is.
_READING_METHODS = {
    *("join", "toString", "at", "slice", "concat", "includes", "indexOf", "map", "flatMap"),
    *("filter", "forEach", "reduce", "some", "every", "find", "keys", "values", "entries"),
}
_TEXT_OF_AN_ELEMENT = {"text", "textContent", "innerText", "innerHTML"}
_ESCAPE = re.compile(
    r"\\(?:u([dD][89abAB][\da-fA-F]{2})\\u([dD][c-fC-F][\da-fA-F]{2})"
    r"|u\{([\da-fA-F]+)\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|([0-3][0-7]{0,2}|[4-7][0-7]?)|(\r\n|.))",
    re.S | re.A,
)
_ESCAPED = dict(zip("bfnrtv", "\b\f\n\r\t\v", strict=True))
_ESCAPED |= dict.fromkeys(["\r\n", "\n", "\r", "\u2028", "\u2029"], "")
_ENTITY = re.compile(r"&(?:#x([\da-fA-F]{1,8})|#(\d{1,8})|(\w+));", re.A)
_DIRECTIVE = re.compile(r"(?m)^[ \t]*+#(?:if|elif|else|endif)\b")


def grammar_for(suffix: str) -> object:
    if suffix == ".tsx":
        return tree_sitter_typescript.language_tsx()
    is_typed = suffix.endswith("ts")
    return (
        tree_sitter_typescript.language_typescript()
        if is_typed
        else tree_sitter_javascript.language()
    )


class JavaScriptReader(TreeReader):
    def __init__(self, source: str) -> None:
        super().__init__(source)
        self.elements: dict[str, Text] = {}  # The scripts of a page, by selectors such as "#sky".
        self._inner_sums: set[Node] = set()
        self._exported: set[Node] = set()
        self._uses: dict[
            Node, Exposure
        ] = {}  # Where it is known. Any other use may change the whole.
        self._in_attributes: set[Node] = set()  # Of JSX.

    def visit(self, node: Node, scope: Scope) -> Scope:
        kind, child = node.type, node.child_by_field_name
        self._note_uses(node, scope)
        if kind in _NAMES:
            self.scopes[node] = scope
            if node not in self._declared:
                self.mention(scope, self.written(node), node.start_byte)
        elif kind in ("string", "template_string"):
            self.candidates.append(node)
        elif kind == "binary_expression" and self.is_sum(node):
            self._inner_sums.update(parts(node)[:1])
            self.candidates += [] if node in self._inner_sums else [node]
        elif kind == "call_expression":
            self._visit_call(node)
        elif kind == "jsx_attribute":
            self._in_attributes.update(parts(node))
        elif kind == "export_statement":
            self._exported.update(parts(child("declaration")))
        elif kind in ("lexical_declaration", "variable_declaration"):
            owner = scope if kind == "lexical_declaration" else scope.function
            for each in parts(node):
                self._declare(owner, each.child_by_field_name("name"), each)
        elif kind in _ASSIGNMENTS:
            self._change(scope, child("left") or child("argument"))
            self.candidates += [node] if self.field(node, "operator") == "+=" else []
        elif kind in _FUNCTIONS or kind in _BLOCKS:
            scope = Scope(scope, kind in _FUNCTIONS)
            for field in ("parameter", "parameters", "left"):
                self._declare(scope, child(field), None)
        return scope

    def _note_uses(self, node: Node, scope: Scope) -> None:
        """Take the use that its parent makes of a node, and note those that it makes itself."""
        kind, child = node.type, node.child_by_field_name
        use = self._uses.pop(node, Exposure.WHOLE)
        if use is not Exposure.NOTHING and (kind in _NAMES or kind in _ACCESSES):
            owner = node
            while owner.type in _ACCESSES:
                owner = _unwrapped(parts(owner)[0])
            if owner.type in _NAMES and owner not in self._declared:
                self.hand_on(scope, self.written(owner), node, use)
        if kind in _ACCESSES:
            is_any = kind == "subscript_expression" and parts(node)[-1].type not in _LITERALS
            is_taken = is_any and use is not Exposure.NOTHING
            self._uses.setdefault(parts(node)[0], Exposure.ITEMS if is_taken else Exposure.NOTHING)
        elif kind in _WRAPPERS or (
            kind == "binary_expression" and self.field(node, "operator") in ("&&", "||", "??")
        ):
            self._uses |= dict.fromkeys(parts(node), use)
        elif kind in _ONLY_READING:
            self._uses |= dict.fromkeys(parts(node), Exposure.NOTHING)
        elif kind in ("spread_element", "for_in_statement"):
            self._uses[child("right") or parts(node)[0]] = Exposure.ITEMS
        elif kind == "variable_declarator" and parts(node)[0].type != "identifier":
            self._uses[parts(node)[-1]] = Exposure.ITEMS

    def _declare(self, scope: Scope, pattern: Node | None, declarator: Node | None) -> None:
        value = declarator.child_by_field_name("value") if declarator else None
        for name in within(pattern, _NAMES_IN_A_PATTERN, _NOT_OF_A_PATTERN):
            self._declared.add(name)
            given = _unwrapped(value) if value and name == pattern else None
            self.declare(scope, self.written(name), name, given).is_exported |= (
                declarator in self._exported
            )

    def _change(self, scope: Scope, target: Node | None) -> None:
        """Whatever is named at the start of `a`, `a.b` or `[a, b]` is not a constant."""
        for name in within(target, _NAMES_IN_A_PATTERN, (*_NOT_OF_A_PATTERN, "index")):
            self.mention(scope, self.written(name), name.start_byte, changes=True)

    def _visit_call(self, node: Node) -> None:
        receiver, name, arguments = self._called(node)
        self.candidates.append(node)
        if name == "createShaderModule" and arguments:
            self.sent.append(arguments[0])
            self._uses[arguments[0]] = Exposure.NOTHING
        elif name == "wgsl":
            self.marked.add(node)
        if receiver is not None:
            self._uses[receiver] = Exposure.ITEMS if name in _READING_METHODS else Exposure.WHOLE

    def _called(self, call: Node) -> tuple[Node | None, str, list[Node]]:
        """Its receiver, its name and its arguments. A tag's only argument is its template."""
        function, given = (call.child_by_field_name(name) for name in ("function", "arguments"))
        arguments = [given] if given and given.type == "template_string" else parts(given)
        if function is not None and function.type == "member_expression":
            return (
                function.child_by_field_name("object"),
                self.field(function, "property"),
                arguments,
            )
        return (
            None,
            self.written(function) if function and function.type == "identifier" else "",
            arguments,
        )

    def modules_in(self, node: Node) -> list[Node]:
        descriptor = self._definition(node)
        code = self._members(descriptor).get("code") if descriptor.type == "object" else None
        found, waiting = [], [code or node]
        while waiting:
            each = _unwrapped(waiting.pop())
            if each.type == "ternary_expression":
                waiting += parts(each)[1:]
            else:
                found.append(each)
        return found

    def _definition(self, node: Node) -> Node:
        node = _unwrapped(node)
        name = self.scopes[node].find(self.written(node)) if node in self.scopes else None
        return name.value if name and name.value and not name.is_changed else node

    def _members(self, node: Node) -> dict[str, Node]:
        members: dict[str, Node] = {}
        for each in parts(node):
            if each.type == "pair" and (value := each.child_by_field_name("value")):
                members[self.field(each, "key").strip("'\"")] = value
            elif each.type == "shorthand_property_identifier":
                members[self.written(each)] = each
            elif each.type == "spread_element":  # It may replace any that came before.
                members.clear()
        return members

    def evaluate(self, node: Node) -> Value:
        kind, inside = node.type, parts(node)
        if kind in _NAMES:
            return self.lookup(self.scopes[node], self.written(node))
        if kind == "string" and node in self._in_attributes:
            return self.verbatim(node.start_byte + 1, node.end_byte - 1).rewritten(
                _ENTITY, _decoded
            )
        if kind in ("string", "template_string"):
            return self._string(node, False)
        if kind == "number":
            return _number(self.written(node))
        if kind in ("true", "false"):
            return kind == "true"
        if kind in _WRAPPERS:
            return self.value(inside[0]) if inside else None
        if kind == "array":
            is_spread = any(each.type == "spread_element" for each in inside)
            return None if is_spread else [self.value(each) for each in inside]
        if kind == "object":
            return self._members(node)
        if kind == "member_expression":
            return self._member(inside[0], self.field(node, "property"))
        if kind == "subscript_expression":
            return self._element(self.value(inside[0]), self.value(inside[-1]))
        if kind == "call_expression":
            return self._call(node)
        symbol = self.field(node, "operator")
        if kind == "unary_expression" and symbol == "-":
            return arithmetic("-", 0, self.value(inside[0]))
        if kind == "binary_expression" and symbol != "+":
            return arithmetic(symbol, self.value(inside[0]), self.value(inside[-1]))
        if symbol in ("+", "+="):
            return self.sum(self.terms(node) if symbol == "+" else inside)
        return None

    def _member(self, owner: Node, name: str) -> Value:
        value = self.value(owner)
        if isinstance(value, dict):
            return self.value(value.get(name))
        call = self._definition(owner)
        if name in _TEXT_OF_AN_ELEMENT and call.type == "call_expression":
            _, finder, arguments = self._called(call)
            wanted = self.value(arguments[0]) if arguments else None
            prefix = {"getElementById": "#", "querySelector": ""}.get(finder)
            if isinstance(wanted, Text) and prefix is not None:
                return self.elements.get(prefix + wanted.string)
        return None

    def _element(self, owner: Value, index: Value) -> Value:
        if isinstance(owner, list) and isinstance(index, float) and index in range(len(owner)):
            item: Value = owner[int(index)]
            return item
        if isinstance(owner, dict) and isinstance(index, Text) and not index.unknown:
            return self.value(owner.get(index.string))
        return None

    def _call(self, node: Node) -> Value:
        receiver, name, arguments = self._called(node)
        first = arguments[0] if arguments else None
        whole = (
            f"{self.written(receiver)}.{name}"
            if receiver and receiver.type == "identifier"
            else name
        )
        if whole == "String.raw" and first and first.type == "template_string":
            return self._string(first, True)
        if name == "wgsl" and first:
            text = self.text(first)
            for found in _DIRECTIVE.finditer(text.string):  # As the tag of wgsl-preprocessor takes.
                return joined(
                    [text, unknown(*text.span(*found.span()), "this is for a preprocessor")]
                )
            return text
        if whole in _SAME_FUNCTIONS:
            return self.value(first)
        if name == "join":
            separator = self.text(first) if first else known(",", *self.span(node))
            return self.separated(self.value(receiver), separator, node)
        if name not in (*_SAME_METHODS, "concat", "replace", "replaceAll"):
            return None
        text_or_other = self.value(receiver)
        if not isinstance(text_or_other, Text):
            return None
        if name in _SAME_METHODS:
            return text_or_other
        if name == "concat":
            return joined([text_or_other, *map(self.text, arguments)])
        return self.replaced(text_or_other, arguments, 1 if name == "replace" else -1, node)

    def replacement(self, new: Text, text: Text, found: re.Match[str]) -> Text:
        ranges = {"$&": found.span(), "$`": (0, found.start()), "$'": (found.end(), len(text))}

        def expanded(sign: re.Match[str], start: int, end: int) -> Text:
            if sign[0] == "$$":
                return known("$", start, end)
            return Text(text.between(*ranges[sign[0]]))

        return new.rewritten(r"\$[$&`']", expanded)

    def _string(self, node: Node, is_raw: bool) -> Text:
        texts, done = [], node.start_byte + 1
        for each in node.named_children:
            if each.type == "template_substitution":
                inside = parts(each)
                filled = self.as_text(self.value(inside[0] if inside else None), *self.span(each))
                texts += [self._characters(done, each.start_byte, is_raw), filled]
                done = each.end_byte
        return joined([*texts, self._characters(done, node.end_byte - 1, is_raw)])

    def _characters(self, start: int, end: int, is_raw: bool) -> Text:
        text = self.verbatim(start, end)
        return text if is_raw else text.rewritten(_ESCAPE, _unescaped)

    def spelled(self, value: Value) -> str | None:
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, list) and all(isinstance(item, float) for item in value):
            items = [plain_number(item) for item in value]
            return None if None in items else ",".join(map(str, items))
        return plain_number(value) if isinstance(value, float) else None


def _unwrapped(node: Node) -> Node:
    while node.type in _WRAPPERS and parts(node):
        node = parts(node)[0]
    return node


def _number(written: str) -> float | None:
    try:
        is_decimal = not re.match(r"0[\dxXoObB]", written)
        return float(written if is_decimal else int(written, 0))
    except (ValueError, OverflowError):
        return None


def _decoded(found: re.Match[str], start: int, end: int) -> Text:
    """JSX has the entities of XHTML, and no backslash escapes."""
    hexadecimal, decimal, name = found.groups()
    if name is None:
        return known(character(int(decimal) if decimal else int(hexadecimal, 16)), start, end)
    code = ord("'") if name == "apos" else name2codepoint.get(name)
    return known(found[0] if code is None else chr(code), start, end)


def _unescaped(found: re.Match[str], start: int, end: int) -> Text:
    high, low, braced, four, two, octal, other = found.groups()
    if other is not None:
        return known(_ESCAPED.get(other, other), start, end)
    if high:
        code = 0x10000 + (int(high, 16) - 0xD800 << 10) + int(low, 16) - 0xDC00
    else:
        code = int(octal, 8) if octal else int(braced or four or two, 16)
    return known(character(code), start, end)
