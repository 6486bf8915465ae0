"""Token kinds and their spellings."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import Span
from tint_py.core.native import i64, mypyc_attr

END: Final = 0
IDENTIFIER: Final = 1
INT_LITERAL: Final = 2
FLOAT_LITERAL: Final = 3
RESERVED_WORD: Final = 4
INVALID: Final = 5
TEMPLATE_START: Final = 6  # Opening brackets are even, and closing ones odd.
TEMPLATE_END: Final = 7
LEFT_PAREN: Final = 8
RIGHT_PAREN: Final = 9
LEFT_BRACKET: Final = 10
RIGHT_BRACKET: Final = 11
LEFT_BRACE: Final = 12
RIGHT_BRACE: Final = 13
COMMA: Final = 14
PERIOD: Final = 15
COLON: Final = 16
SEMICOLON: Final = 17
AT: Final = 18
ARROW: Final = 19
TILDE: Final = 20
BANG: Final = 21
EQUAL: Final = 22
LESS: Final = 23
GREATER: Final = 24
PLUS: Final = 25
MINUS: Final = 26
STAR: Final = 27
SLASH: Final = 28
PERCENT: Final = 29
AND: Final = 30
OR: Final = 31
XOR: Final = 32
SHIFT_LEFT: Final = 33
SHIFT_RIGHT: Final = 34
BANG_EQUAL: Final = 35
EQUAL_EQUAL: Final = 36
LESS_EQUAL: Final = 37
GREATER_EQUAL: Final = 38
PLUS_EQUAL: Final = 39
MINUS_EQUAL: Final = 40
STAR_EQUAL: Final = 41
SLASH_EQUAL: Final = 42
PERCENT_EQUAL: Final = 43
AND_EQUAL: Final = 44
OR_EQUAL: Final = 45
XOR_EQUAL: Final = 46
SHIFT_LEFT_EQUAL: Final = 47
SHIFT_RIGHT_EQUAL: Final = 48
AND_AND: Final = 49
OR_OR: Final = 50
PLUS_PLUS: Final = 51
MINUS_MINUS: Final = 52
UNDERSCORE: Final = 53
ALIAS: Final = 54
BREAK: Final = 55
CASE: Final = 56
CONST: Final = 57
CONST_ASSERT: Final = 58
CONTINUE: Final = 59
CONTINUING: Final = 60
DEFAULT: Final = 61
DIAGNOSTIC: Final = 62
DISCARD: Final = 63
ELSE: Final = 64
ENABLE: Final = 65
FALSE: Final = 66
FN: Final = 67
FOR: Final = 68
IF: Final = 69
LET: Final = 70
LOOP: Final = 71
OVERRIDE: Final = 72
REQUIRES: Final = 73
RETURN: Final = 74
STRUCT: Final = 75
SWITCH: Final = 76
TRUE: Final = 77
VAR: Final = 78
WHILE: Final = 79
# Only WESL has these.
AS: Final = 80
IMPORT: Final = 81
PRIVATE: Final = 82
PUBLIC: Final = 83
SEPARATOR: Final = 84
AT_BANG: Final = 85
AT_IF: Final = 86
AT_ELIF: Final = 87
AT_ELSE: Final = 88

# Indexed by kind. The grammar writes the brackets of a template list as ‹ and ›.
SPELLINGS: Final = (
    [""] * TEMPLATE_START
    + """
    ‹ › ( ) [ ] { } , . : ; @ -> ~ ! = < > + - * / % & | ^ << >> != == <= >= += -= *= /= %= &=
    |= ^= <<= >>= && || ++ -- _ alias break case const const_assert continue continuing default
    diagnostic discard else enable false fn for if let loop override requires return struct
    switch true var while as import private public :: @! @if @elif @else
""".split()
)

RESERVED_WORDS: Final = """
    NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await
    become cast catch class co_await co_return co_yield coherent column_major common compile
    compile_fragment concept const_cast consteval constexpr constinit crate debugger decltype
    delete demote demote_to_helper do dynamic_cast enum explicit export extends extern external
    fallthrough filter final finally friend from fxgroup get goto groupshared highp impl
    implements import inline instanceof interface layout lowp macro macro_rules match mediump
    meta mod module move mut mutable namespace new nil noexcept noinline nointerpolation
    non_coherent noncoherent noperspective null nullptr of operator package packoffset partition
    pass patch pixelfragment precise precision premerge priv protected pub public readonly ref
    regardless register reinterpret_cast require resource restrict self set shared sizeof smooth
    snorm static static_assert static_cast std subroutine super target template this
    thread_local throw trait try type typedef typeid typename typeof union unless unorm unsafe
    unsized use using varying virtual volatile wgsl where with writeonly yield
""".split()

KINDS: Final = {spelling: kind for kind, spelling in enumerate(SPELLINGS) if spelling}


@mypyc_attr(acyclic=True)
class Token(Span):
    def __init__(self, kind: i64, text: str, start: i64, end: i64) -> None:
        self.start = start
        self.end = end
        self.kind = kind
        self.text = text
