"""An expression as text, and the syntax that the three languages take from C."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins.function_table import BUILTINS
from tint_py.core.builtins.operators import EQUAL, NOT_EQUAL, BinaryOperator
from tint_py.core.evaluation.constants import Constant
from tint_py.core.native import StringWriter, i64, mypyc_attr
from tint_py.core.typesystem.types import Member, Type
from tint_py.ir import nodes as ir

# How loosely an expression binds.
PRIMARY: Final = 0
UNARY: Final = 1
_PRODUCT: Final = 2
_SUM: Final = 3
_COMPARISON: Final = 5
_CONDITIONAL: Final = 11


class _Infix:
    """An operator's own level, and the loosest that its operands may have without parentheses.

    They are stricter than C's, where a reader would have to look C's up.
    """

    def __init__(self, spelling: str, level: i64, loosest: i64) -> None:
        self.spaced = f" {spelling} "
        self.level = level
        self.loosest = loosest


_INFIXES: Final = {
    spelling: _Infix(spelling, level, loosest)
    for spellings, level, loosest in [
        ("* / %", _PRODUCT, UNARY),
        ("+ -", _SUM, _PRODUCT),
        ("<< >>", 4, UNARY),
        ("== != < <= > >=", _COMPARISON, _SUM),
        ("&", 6, UNARY),
        ("^", 7, UNARY),
        ("|", 8, UNARY),
        ("&&", 9, _COMPARISON),
        ("||", 10, _COMPARISON),
    ]
    for spelling in spellings.split()
}
_BY_INDEX: Final = [_INFIXES.get(builtin.name) for builtin in BUILTINS]
LETTERS: Final = "xyzw"


@mypyc_attr(acyclic=True, free_list_len=1)
class Snippet:
    def __init__(self, text: str, precedence: i64, type: Type) -> None:
        self.text = text
        self.precedence = precedence
        self.type = type
        self.constant: Constant | None = None
        self.opposite = ""  # Its negation, if that is not simply `!` before it.

    def within(self, loosest: i64) -> str:
        return self.text if self.precedence <= loosest else f"({self.text})"

    def negated(self) -> str:
        return self.opposite or "!" + self.within(PRIMARY)


@mypyc_attr(acyclic=True, free_list_len=1)
class Reference(Snippet):
    """A place as text."""

    def __init__(self, text: str, place: ir.Place) -> None:
        Snippet.__init__(self, text, PRIMARY, place.type)
        self.root = place.root
        self.is_whole = not place.indices
        self.member: Member | None = None  # That which it ends in, if it does.
        self.offset = ""  # In bytes, if `text` names untyped memory.


def call(name: str, arguments: list[Snippet], type: Type) -> Snippet:
    if len(arguments) == 1:
        return Snippet(f"{name}({arguments[0].text})", PRIMARY, type)
    text = StringWriter()
    text.write(name)
    text.append(ord("("))
    for index, argument in enumerate(arguments):
        if index:
            text.write(", ")
        text.write(argument.text)
    text.append(ord(")"))
    return Snippet(text.getvalue(), PRIMARY, type)


def listed(codes: list[Snippet]) -> str:
    return ", ".join([code.text for code in codes])


def prefix(operator: str, operand: Snippet) -> Snippet:
    result = Snippet(operator + operand.within(PRIMARY), UNARY, operand.type)
    if operator == "!":
        result.opposite = operand.text
    return result


def infix(left: Snippet, operator: BinaryOperator, right: Snippet, type: Type) -> Snippet:
    form = _BY_INDEX[operator.index]
    assert form is not None
    is_chained = left.precedence == form.level and form.level != _COMPARISON
    first = left.text if is_chained else left.within(form.loosest)
    second = right.within(form.loosest)
    result = Snippet(f"{first}{form.spaced}{second}", form.level, type)
    if operator is EQUAL or operator is NOT_EQUAL:
        result.opposite = f"{first}{' != ' if operator is EQUAL else ' == '}{second}"
    return result


def conditional(condition: Snippet, if_true: Snippet, if_false: Snippet) -> Snippet:
    test = condition.within(_COMPARISON)
    text = f"{test} ? {if_true.within(_SUM)} : {if_false.within(_SUM)}"
    return Snippet(text, _CONDITIONAL, if_true.type)


def swizzle(vector: Snippet, indices: list[int], type: Type) -> Snippet:
    letters = "".join([LETTERS[index] for index in indices])
    return Snippet(f"{vector.within(PRIMARY)}.{letters}", PRIMARY, type)


def braced(opening: str, lines: list[str], closing: str = "}") -> list[str]:
    """Lines have no indentation until `layout.py` gives it, by their braces."""
    result = [opening + " {"] + lines
    result.append(closing)
    return result
