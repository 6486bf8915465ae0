#!/usr/bin/env python3
"""Generate tint_py/reader/wgsl/parser.py, a predictive parser, from wgsl.ebnf.

It supports what the grammar uses. The next token chooses among alternatives, and the character
after it decides a repetition of the form `{',' !CLOSER ...}`.
"""

from __future__ import annotations

import argparse
import inspect
import sys
import typing
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tint_py.reader.wgsl import ast, builders, tokens, wesl  # noqa: E402
from tint_py.reader.wgsl.tatsu_engine import (  # noqa: E402
    TOKEN_RULES,
    WESL_RULE,
    WGSL_RULE,
    children,
    grammar,
)

OUTPUT = ROOT / "tint_py/reader/wgsl/parser.py"
HEADER = '''\
"""Generated from wgsl.ebnf by tools/gen_parser.py. Do not edit."""

from __future__ import annotations

from tint_py.core.diagnostics.problems import Span
from tint_py.core.native import i64
from tint_py.reader.wgsl import ast, builders, wesl
from tint_py.reader.wgsl import tokens as tk
from tint_py.reader.wgsl.cursor import Cursor
'''

KIND_NAMES = {value: name for name, value in vars(tokens).items() if type(value) is int}
# What an error says was expected, where that is not the rule's own name.
DESCRIPTIONS = {
    "identifier": "a name",
    "attribute": "an attribute",
    "update": "an assignment or a call",
    "operand": "an expression",
    "primary_expression": "an expression",
    "case_selector": "an expression or 'default'",
    "singular_target": "a variable",
    "assignment_target": "a variable",
    "compound_statement": "'{', 'if', 'switch' or a loop after the attribute",
    "attributable_declaration": "'fn', 'var' or 'override' after the attribute",
    "switch_clause": "'case' or 'default'",
    "translation_unit": "a declaration",
    "type": "a type",
    "module": "a declaration",
    "item_content": "a declaration",
    "bare_statement": "a statement",
    "for_initializer": "a declaration or an assignment",
    "import_statement": "a path or '{'",
    "import_path": "a name, '{' or '*'",
    "import_branch": "a name or '*'",
}

GIVEN = ("cursor", "left", "start", "end")  # The parameters of a builder that are no elements.

Node = Any  # A node of TatSu's grammar model.


def kind_of(node: Node) -> str:
    """The node's class, under one name for all supported versions of TatSu."""
    name = type(node).__name__
    return {"RuleRef": "Call", "Option": "Group", "RuleInclude": "Group"}.get(name, name)


def unwrap(node: Node) -> Node:
    while kind_of(node) == "Group":
        node = node.exp
    return node


def spell_type(hint: Any) -> str:
    if typing.get_origin(hint) is list:
        return f"list[{spell_type(typing.get_args(hint)[0])}]"
    if arguments := typing.get_args(hint):
        return " | ".join(map(spell_type, arguments))
    if hint is type(None):
        return "None"
    prefix = {tokens: "tk.", ast: "ast.", wesl: "wesl."}.get(sys.modules[hint.__module__], "")
    return f"{prefix}{hint.__name__}"


def is_among(subject: str, values: list[str], negate: bool) -> str:
    if len(values) == 1:
        return f"{subject} {'!=' if negate else '=='} {values[0]}"
    return f"{subject} {'not in' if negate else 'in'} ({', '.join(values)})"


class Grammar:
    """What can be worked out about the rules before writing any code."""

    def __init__(self) -> None:
        self.rules = {rule.name: rule for rule in grammar().rules}
        # The rules that must check their first token, because some caller has not.
        self.unpredicted = {WGSL_RULE, WESL_RULE}

    def first(self, node: Node) -> set[int]:
        """The kinds of token that can start a match."""
        match kind_of(node):
            case "Token":
                return {tokens.KINDS[node.token]}
            case "Call" if node.name in TOKEN_RULES:
                return {TOKEN_RULES[node.name]}
            case "Call":
                return self.first(self.rules[node.name].exp)
            case "NegativeLookahead" | "EOF":
                return set()
            case "Sequence":
                found: set[int] = set()
                for element in node.sequence:
                    found |= self.first(element)
                    if not self.nullable(element):
                        break
                return found
        return set().union(*map(self.first, children(node)))

    def nullable(self, node: Node) -> bool:
        match kind_of(node):
            case "Optional" | "Closure" | "NegativeLookahead":
                return True
            case "Token" | "Call" | "EOF":
                return False
            case "Choice":
                return any(map(self.nullable, node.options))
        return all(map(self.nullable, children(node)))

    def hints(self, name: str) -> dict[str, Any]:
        """The parameter and return types of the rule's builder, if it has one."""
        params = self.rules[name].params
        return typing.get_type_hints(getattr(builders, params[0])) if params else {}

    def called(self, node: Node) -> Iterator[str]:
        if kind_of(node) == "Call":
            yield node.name
        for child in children(node):
            yield from self.called(child)

    def result(self, name: str) -> type:
        """The builder's result, or else the nearest base class of the sub-rules' results."""
        if hints := self.hints(name):
            return typing.cast(type, hints["return"])
        results = [self.result(callee) for callee in self.called(self.rules[name].exp)]
        return next(
            base for base in results[0].__mro__ if all(issubclass(r, base) for r in results)
        )

    def reachable(self) -> list[str]:
        """The rules that need a function: not the tokens, nor those only ever included."""
        names = [WGSL_RULE, WESL_RULE]
        for name in names:
            callees = dict.fromkeys(self.called(self.rules[name].exp))
            names += [c for c in callees if c not in names and c not in TOKEN_RULES]
        return [name for name in self.rules if name in names]


class RuleWriter:
    def __init__(self, rules: Grammar, name: str) -> None:
        self.grammar = rules
        self.name = name
        self.hints = rules.hints(name)
        self.lines: list[str] = []
        self.depth = 0

    def line(self, text: str) -> None:
        self.lines.append("    " * self.depth + text)

    @contextmanager
    def suite(self, header: str) -> Iterator[None]:
        self.line(header + ":")
        self.depth += 1
        yield
        self.depth -= 1

    def write(self) -> str:
        rule = self.grammar.rules[self.name]
        result = spell_type(self.grammar.result(self.name))
        predicted = self.name not in self.grammar.unpredicted
        left = ", left: ast.Expression, start: i64" if "left" in self.hints else ""
        with self.suite(f"def parse_{self.name}(cursor: Cursor{left}) -> {result}"):
            if not self.hints:
                self.line(f"node: {result}")
                if any("left" in self.grammar.hints(c) for c in self.grammar.called(rule.exp)):
                    self.line("start = cursor.start()")
                if self.name == "type":
                    self.require(rule.exp, self.name)
                self.match(rule.exp, "node", predicted)
                self.line("return node")
                return "\n".join(self.lines)
            parameters = inspect.signature(getattr(builders, rule.params[0])).parameters
            named = set(self.names(rule.exp))
            arguments = [p for p in parameters if p in named or p in GIVEN]
            for parameter in arguments:
                self.declare(parameter)
            self.match(rule.exp, None, predicted)
            listed = ", ".join("cursor.end" if a == "end" else a for a in arguments)
            self.line(f"return builders.{rule.params[0]}({listed})")
        return "\n".join(self.lines)

    def names(self, node: Node) -> Iterator[str]:
        if kind_of(node) in ("Named", "NamedList"):
            yield node.name
        for child in children(node):
            yield from self.names(child)

    def declare(self, parameter: str) -> None:
        spelling = spell_type(self.hints[parameter])
        if parameter == "start" and "left" not in self.hints:
            self.line("start = cursor.start()")
        elif spelling.endswith("None"):
            self.line(f"{parameter}: {spelling} = None")
        elif spelling.startswith("list"):
            self.line(f"{parameter}: {spelling} = []")

    def test(self, kinds: set[int], negate: bool = False) -> str:
        return is_among("cursor.kind", [f"tk.{KIND_NAMES[kind]}" for kind in sorted(kinds)], negate)

    def condition(self, node: Node) -> str:
        """Whether the node matches here."""
        test = self.test(self.grammar.first(node))
        node = unwrap(node)
        if kind_of(node) == "Sequence" and kind_of(node.sequence[1]) == "NegativeLookahead":
            kinds = sorted(self.grammar.first(node.sequence[1].exp))
            closers = [f'ord("{tokens.SPELLINGS[kind]}")'.replace("›", ">") for kind in kinds]
            return f"{test} and {is_among('cursor.following()', closers, negate=True)}"
        return test

    def fail(self, rule: str) -> None:
        expected = DESCRIPTIONS.get(rule, "a " + rule.replace("_", " "))
        self.line(f'raise cursor.unexpected("{expected}")')

    def require(self, node: Node, rule: str) -> None:
        with self.suite(f"if {self.test(self.grammar.first(node), negate=True)}"):
            self.fail(rule)

    def assign(self, target: str | None, value: str) -> None:
        """A target that ends in `+` is a list to append to."""
        if target is None:
            self.line(value)
        elif not target.endswith("+"):
            self.line(f"{target} = {value}")
        else:
            if spell_type(self.hints[target[:-1]]).endswith("None"):
                # Most such lists stay empty, so they are made on demand.
                self.line(f"{target[:-1]} = {target[:-1]} or []")
            self.line(f"{target[:-1]}.append({value})")

    def match(self, node: Node, target: str | None, predicted: bool = False) -> None:
        """Write code that parses `node`. If `predicted`, its first token is known to be next."""
        match kind_of(node):
            case "Token" if target in (None, "node"):
                kind = f"tk.{KIND_NAMES[tokens.KINDS[node.token]]}"
                self.line("cursor.advance()" if predicted else f"cursor.expect({kind})")
            case "Token":
                if not predicted:
                    self.require(node, self.name)
                self.assign(target, f"cursor.take_{'kind' if target == 'operator' else 'text'}()")
            case "Call" if node.name in TOKEN_RULES:
                if not predicted:
                    self.require(node, node.name)
                how = {None: "advance", "text": "take_text"}.get(target, "take")
                self.assign(target, f"cursor.{how}()")
            case "Call":
                if not predicted:
                    self.grammar.unpredicted.add(node.name)
                left = ", node, start" if "left" in self.grammar.hints(node.name) else ""
                self.assign(target, f"parse_{node.name}(cursor{left})")
            case "Named":
                self.match(node.exp, node.name if node.name in self.hints else None, predicted)
            case "NamedList":
                self.match(node.exp, node.name + "+", predicted)
            case "Group":
                self.match(node.exp, target, predicted)
            case "Sequence":
                for element in node.sequence:
                    if kind_of(element) != "NegativeLookahead":
                        self.match(
                            element, target, predicted and not self.grammar.nullable(element)
                        )
                        predicted = False
            case "Choice":
                self.choice(node.options, target, predicted)
            case "Optional":
                with self.suite(f"if {self.condition(node.exp)}"):
                    self.match(node.exp, target, True)
            case "Closure" | "PositiveClosure":
                if kind_of(node) == "PositiveClosure" and not predicted:
                    self.match(node.exp, target)
                with self.suite(f"while {self.condition(node.exp)}"):
                    self.match(node.exp, target, True)
            case "EOF":
                with self.suite("if cursor.kind != tk.END"):
                    self.fail(self.name)
            case unsupported:
                raise SystemExit(f"{self.name}: the generator does not support {unsupported}")

    def choice(self, options: list[Node], target: str | None, predicted: bool) -> None:
        firsts = [self.grammar.first(option) for option in options]
        if sum(map(len, firsts)) != len(set().union(*firsts)):
            raise SystemExit(f"{self.name}: one token does not decide between the alternatives")
        if predicted and all(self.is_one_token(option) for option in options):
            self.match(options[0], target, True)
            return
        exhaustive = predicted or self.grammar.nullable(options[-1])
        for index, option in enumerate(options):
            is_default = exhaustive and index == len(options) - 1
            keyword = "elif" if index else "if"
            with self.suite("else" if is_default else f"{keyword} {self.condition(option)}"):
                self.match(option, target, not self.grammar.nullable(option))
        if not exhaustive:
            with self.suite("else"):
                self.fail(self.name)

    def is_one_token(self, node: Node) -> bool:
        node = unwrap(node)
        if kind_of(node) == "Sequence":
            return kind_of(node.sequence[0]) == "NegativeLookahead" and len(node.sequence) == 2
        return kind_of(node) == "Token"


def generate() -> str:
    rules = Grammar()
    known = 0
    while known < len(rules.unpredicted):  # Writing a rule may show that a callee is unpredicted.
        known = len(rules.unpredicted)
        functions = [RuleWriter(rules, name).write() for name in rules.reachable()]
    return HEADER + "".join(f"\n\n{function}\n" for function in functions)


def main() -> int:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--check", action="store_true", help="only report if it is stale")
    text = generate()
    if not arguments.parse_args().check:
        OUTPUT.write_text(text, encoding="utf-8")
    elif text != OUTPUT.read_text(encoding="utf-8"):
        print(f"{OUTPUT.relative_to(ROOT)} is stale: run tools/gen_parser.py")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
