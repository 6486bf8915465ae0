"""The table of operators, in the notation of `function_table.py`."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins.function_table import CONST, Builtin
from tint_py.core.builtins.signatures import FLOAT, INTEGER, NUMBER, SCALAR, SIGNED, Row
from tint_py.core.language.stages import EVERY_STAGE


class Operator(Builtin):
    """`name` is its spelling."""

    def __init__(self, name: str, rows: list[Row]) -> None:
        Builtin.__init__(self, name, CONST, EVERY_STAGE, None)
        self.rows = rows


class UnaryOperator(Operator):
    pass


class BinaryOperator(Operator):
    pass


def _rows(types: str, signatures: list[str]) -> list[Row]:
    return [Row(signature, {"T": types}) for signature in signatures]


NEGATE: Final = UnaryOperator("-", _rows(SIGNED, ["(V) -> V"]))
COMPLEMENT: Final = UnaryOperator("~", _rows(INTEGER, ["(V) -> V"]))
NOT: Final = UnaryOperator("!", _rows("bool", ["(V) -> V"]))
# These two have rules of their own rather than overloads, and are gone from the IR.
ADDRESS_OF: Final = UnaryOperator("&", [])
INDIRECTION: Final = UnaryOperator("*", [])

UNARY_OPERATORS: Final = {o.name: o for o in (NEGATE, COMPLEMENT, NOT, ADDRESS_OF, INDIRECTION)}

_ARITHMETIC: Final = _rows(
    NUMBER, ["(V, V) -> V", "(vec<N, T>, T) -> vec<N, T>", "(T, vec<N, T>) -> vec<N, T>"]
)
_MATRIX_SUMS: Final = _rows(FLOAT, ["(mat<N, M, T>, mat<N, M, T>) -> mat<N, M, T>"])
_MATRIX_PRODUCTS: Final = _rows(
    FLOAT,
    [
        "(mat<N, M, T>, T) -> mat<N, M, T>",
        "(T, mat<N, M, T>) -> mat<N, M, T>",
        "(mat<N, M, T>, vec<N, T>) -> vec<M, T>",
        "(vec<M, T>, mat<N, M, T>) -> vec<N, T>",
        "(mat<P, M, T>, mat<N, P, T>) -> mat<N, M, T>",
    ],
)
_EQUALITY: Final = _rows(SCALAR, ["(V, V) -> vec<K, bool>"])
_ORDER: Final = _rows(NUMBER, ["(V, V) -> vec<K, bool>"])
_BITS_OR_BOOLS: Final = _rows("bool " + INTEGER, ["(V, V) -> V"])
_SHIFT: Final = _rows(INTEGER, ["(V, vec<K, u32>) -> V"])
_LOGICAL: Final = _rows("bool", ["(bool, bool) -> bool"])

BINARY_OPERATORS: Final[dict[str, BinaryOperator]] = {}


def _binary(name: str, rows: list[Row]) -> BinaryOperator:
    BINARY_OPERATORS[name] = operator = BinaryOperator(name, rows)
    return operator


ADD: Final = _binary("+", _ARITHMETIC + _MATRIX_SUMS)
SUBTRACT: Final = _binary("-", _ARITHMETIC + _MATRIX_SUMS)
MULTIPLY: Final = _binary("*", _ARITHMETIC + _MATRIX_PRODUCTS)
DIVIDE: Final = _binary("/", _ARITHMETIC)
REMAINDER: Final = _binary("%", _ARITHMETIC)
EQUAL: Final = _binary("==", _EQUALITY)
NOT_EQUAL: Final = _binary("!=", _EQUALITY)
LESS: Final = _binary("<", _ORDER)
LESS_EQUAL: Final = _binary("<=", _ORDER)
GREATER: Final = _binary(">", _ORDER)
GREATER_EQUAL: Final = _binary(">=", _ORDER)
AND: Final = _binary("&", _BITS_OR_BOOLS)
OR: Final = _binary("|", _BITS_OR_BOOLS)
XOR: Final = _binary("^", _rows(INTEGER, ["(V, V) -> V"]))
SHIFT_LEFT: Final = _binary("<<", _SHIFT)
SHIFT_RIGHT: Final = _binary(">>", _SHIFT)
# These evaluate their right operand only if they must. In the IR they are branches.
LOGICAL_AND: Final = _binary("&&", _LOGICAL)
LOGICAL_OR: Final = _binary("||", _LOGICAL)


def is_comparison(operator: BinaryOperator) -> bool:
    return operator.rows is _ORDER or operator.rows is _EQUALITY


def is_shift(operator: BinaryOperator) -> bool:
    return operator is SHIFT_LEFT or operator is SHIFT_RIGHT


def is_division(operator: BinaryOperator) -> bool:
    return operator is DIVIDE or operator is REMAINDER


def is_short_circuit(operator: BinaryOperator) -> bool:
    return operator is LOGICAL_AND or operator is LOGICAL_OR
