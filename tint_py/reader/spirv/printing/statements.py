"""A function's body as text. Each local gets its name here, and gives it up with its block."""

from __future__ import annotations

from typing import Final

from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import tree
from tint_py.reader.spirv.printing.names import Names
from tint_py.reader.spirv.printing.spelling import text, type_text
from tint_py.reader.spirv.translating.context import Reader
from tint_py.reader.spirv.tree import (
    NOTHING,
    Assign,
    Evaluate,
    IfStep,
    Jump,
    LoopStep,
    Step,
    SwitchStep,
    Symbol,
    Term,
)
from tint_py.reader.spirv.types import VOID

_COMPOUND: Final = {*make.ARITHMETIC, "&", "|", "^", "<<", ">>"}


class Printer:
    def __init__(self, r: Reader) -> None:
        self.r = r
        self.names = Names(avoided=r.names.taken)
        self.lines: list[str] = []
        self.in_scope: list[str] = []

    def name(self, variable: Symbol, wish: str = "") -> str:
        variable.name = name = self.names.take(variable.name or wish)
        self.r.local_names.add(name)
        self.in_scope.append(name)
        return name

    def forget(self, count: int) -> None:
        while len(self.in_scope) > count:
            self.names.taken.remove(self.in_scope.pop())

    def block(self, block: list[Step], continuing: list[Step] | None = None) -> None:
        outside = len(self.in_scope)
        start: Assign | None = None
        for index, statement in enumerate(block):
            if statement.declared is not None:
                for variable in statement.declared:
                    type = type_text(self.r, variable.type)
                    self.r.text.spend(len(type))
                    self.lines.append(f"var {self.name(variable)}: {type};")
            if isinstance(statement, Assign):
                if index + 1 < len(block) and _starts(statement, block[index + 1]):
                    start = statement
                else:
                    self.lines.append(self.assignment(statement) + ";")
            elif isinstance(statement, LoopStep):
                self.loop(statement, start)
                start = None
            else:
                self.statement(statement)
        if continuing:
            self.lines.append("continuing {")
            self.block(continuing)
        self.lines.append("}")
        self.forget(outside)

    def statement(self, statement: Step) -> None:
        value, lines = text(self.r, statement.value), self.lines
        if isinstance(statement, Jump):
            lines.append(f"{statement.keyword} {value};")
        elif isinstance(statement, IfStep):
            lines.append(f"if {value} {{")
            self.block(statement.then)
            otherwise = statement.otherwise
            if (
                len(otherwise) == 1
                and isinstance(otherwise[0], IfStep)
                and not otherwise[0].declared
            ):
                lines.append("else")
                self.statement(otherwise[0])
            elif otherwise:
                lines.append("else {")
                self.block(otherwise)
        elif isinstance(statement, SwitchStep):
            lines.append(f"switch {value} {{")
            for case in statement.cases:
                labels = [label.text for label in case.labels] + ["default"] * case.is_default
                lines.append(f"case {', '.join(labels)} {{")
                self.block(case.body)
            lines.append("}")
        elif isinstance(statement, Evaluate) and statement.comment:
            self.r.text.spend(len(statement.comment))
            lines.append(f"{value}; // {statement.comment}")
        elif statement.value.form == tree.CALL and (
            statement.value.writes or statement.value.type is VOID
        ):
            lines.append(f"{value};")
        else:
            lines.append(f"_ = {value};")

    def loop(self, loop: LoopStep, start: Assign | None) -> None:
        outside = len(self.in_scope)
        if loop.update is not None:
            first = self.assignment(start, "i") if start else ""
            update = self.assignment(loop.update)
            self.lines.append(f"for ({first}; {text(self.r, loop.value)}; {update}) {{")
        elif loop.value is not NOTHING:
            self.lines.append(f"while {text(self.r, loop.value)} {{")
        else:
            self.lines.append("loop {")
        self.block(loop.body, loop.continuing)
        self.forget(outside)

    def assignment(self, statement: Assign, wish: str = "") -> str:
        r, target, value = self.r, statement.target, statement.value
        variable = target.variable
        if statement.is_declaration and variable is not None:
            keyword, written = "let" if variable.is_set_once() else "var", text(r, value)
            return f"{keyword} {self.name(variable, wish or _wish(value))} = {written}"
        if target.form == tree.SWIZZLE and len(target.text) > 1:
            # Few browsers can assign to a swizzle.
            target, value = target.operands[0], _with_the_rest(target, value)
        if (
            value.form == tree.BINARY
            and value.text in _COMPOUND
            and make.same(target, value.operands[0])
        ):
            right = value.operands[1]
            if (
                value.text in "+-"
                and right.form == tree.LITERAL
                and right.integer == 1
                and value.type.is_scalar
            ):
                return text(r, target) + value.text + value.text
            return f"{text(r, target)} {value.text}= {text(r, right)}"
        return f"{text(r, target)} = {text(r, value)}"


def _starts(statement: Assign, loop: Step) -> bool:
    """Whether it declares the counter of the `for` statement that follows."""
    if not isinstance(loop, LoopStep) or loop.update is None or not statement.is_declaration:
        return False
    return loop.owns_counter and statement.target.variable is loop.update.target.variable


def _wish(value: Term) -> str:
    """A name for a value that has none."""
    while value.form == tree.INDEX:
        value = value.operands[0]
    if value.form == tree.MEMBER:
        return value.text
    if value.form == tree.CALL and value.text.startswith(("textureSample", "textureLoad")):
        return "texel"
    return ""


def _with_the_rest(swizzle: Term, value: Term) -> Term:
    vector, start = swizzle.operands[0], make.COMPONENTS.index(swizzle.text)
    before = make.COMPONENTS[:start]
    after = make.COMPONENTS[start + len(swizzle.text) : vector.type.count]
    parts = [make.swizzle(vector, before)] if before else []
    parts += [value, make.swizzle(vector, after)] if after else [value]
    return make.construct(vector.type, parts)
