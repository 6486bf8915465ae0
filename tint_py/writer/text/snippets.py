"""An expression as text, and the syntax that the three languages take from C."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.evaluation.constants import Constant
from tint_py.core.native import i64, mypyc_attr
from tint_py.core.typesystem.types import Member, Type
from tint_py.ir import nodes as ir

# How loosely an expression binds.
PRIMARY: Final = 0
UNARY: Final = 1
_PRODUCT: Final = 2
_SUM: Final = 3
_COMPARISON: Final = 5
_CONDITIONAL: Final = 11

# Each operator's own level, and the loosest that its operands may have without parentheses. They
# are stricter than C's, where a reader would have to look C's up.
_LEVELS: Final[dict[str, tuple[int, int]]] = {
    **dict.fromkeys(["*", "/", "%"], (_PRODUCT, UNARY)),
    **dict.fromkeys(["+", "-"], (_SUM, _PRODUCT)),
    **dict.fromkeys(["<<", ">>"], (4, UNARY)),
    **dict.fromkeys(["==", "!=", "<", "<=", ">", ">="], (_COMPARISON, _SUM)),
    "&": (6, UNARY),
    "^": (7, UNARY),
    "|": (8, UNARY),
    "&&": (9, _COMPARISON),
    "||": (10, _COMPARISON),
}
LETTERS: Final = "xyzw"


@mypyc_attr(acyclic=True)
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


@mypyc_attr(acyclic=True)
class Reference(Snippet):
    """A place as text."""

    def __init__(self, text: str, place: ir.Place) -> None:
        Snippet.__init__(self, text, PRIMARY, place.type)
        self.root = place.root
        self.is_whole = not place.indices
        self.member: Member | None = None  # That which it ends in, if it does.
        self.offset = ""  # In bytes, if `text` names untyped memory.


def call(name: str, arguments: list[Snippet], type: Type) -> Snippet:
    inside = arguments[0].text if len(arguments) == 1 else listed(arguments)
    return Snippet(f"{name}({inside})", PRIMARY, type)


def listed(codes: list[Snippet]) -> str:
    return ", ".join([code.text for code in codes])


def prefix(operator: str, operand: Snippet) -> Snippet:
    result = Snippet(operator + operand.within(PRIMARY), UNARY, operand.type)
    if operator == "!":
        result.opposite = operand.text
    return result


def infix(left: Snippet, operator: str, right: Snippet, type: Type) -> Snippet:
    level, loosest = _LEVELS[operator]
    is_chained = left.precedence == level and level != _COMPARISON
    first, second = left.text if is_chained else left.within(loosest), right.within(loosest)
    result = Snippet(f"{first} {operator} {second}", level, type)
    if operator == "==" or operator == "!=":
        result.opposite = f"{first} {'!=' if operator == '==' else '=='} {second}"
    return result


def conditional(condition: Snippet, if_true: Snippet, if_false: Snippet) -> Snippet:
    test = condition.within(_COMPARISON)
    text = f"{test} ? {if_true.within(_SUM)} : {if_false.within(_SUM)}"
    return Snippet(text, _CONDITIONAL, if_true.type)


def swizzle(vector: Snippet, indices: list[int], type: Type) -> Snippet:
    letters = "".join([LETTERS[index] for index in indices])
    return Snippet(f"{vector.within(PRIMARY)}.{letters}", PRIMARY, type)


def braced(opening: str, lines: list[str], closing: str = "}") -> list[str]:
    result = [opening + " {"]
    for line in lines:
        result.append("    " + line)
    result.append(closing)
    return result


def indented(lines: list[str]) -> list[str]:
    return ["    " + line for line in lines]
