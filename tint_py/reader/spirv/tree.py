"""The WGSL of a function, before it is text: variables, expressions and statements.

Terms are its expressions, and steps its statements. Terms never change, so they may be shared.
Each knows what it reads and writes, as a mask with a bit for each variable. Bits are reused when
they run out, which only keeps a value in a `let`.
"""

from __future__ import annotations

from typing import Final

from tint_py.reader.spirv.types import VOID, ValueType

CONTROL: Final = 1  # Which invocations are active. A derivative reads it, and a branch writes it.
NOTABLE: Final = 2  # Never written. What reads it is kept even if its result is not used.
BUFFERS: Final = 4  # Writable buffers and images, any two of which may be the same memory.
WORKGROUP: Final = 8
FIRST_PRIVATE_BIT: Final = 4
FIRST_LOCAL_BIT: Final = 20
BITS: Final = 60
GLOBALS: Final = (1 << FIRST_LOCAL_BIT) - 1
VARIABLES: Final = GLOBALS & ~CONTROL & ~NOTABLE

LITERAL: Final = 0
NAME: Final = 1
MEMBER: Final = 2
SWIZZLE: Final = 3
INDEX: Final = 4
UNARY: Final = 5
BINARY: Final = 6
CALL: Final = 7
CONSTRUCT: Final = 8
CONVERT: Final = 9

NO_TERMS: Final[list[Term]] = []  # Shared, since most would be empty. Nothing is added to it.


class Symbol:
    """Anything with a name. A local is declared by `scopes.py`, as a `let` if it can be one."""

    def __init__(self, name: str, type: ValueType, bit: int = 0, is_local: bool = False) -> None:
        self.name = name  # A local's is only a wish until it is declared, and may be empty.
        self.type = type
        self.bit = bit
        self.is_local = is_local
        self.is_pointer = False  # It is a parameter, and stands for what that points at.
        self.is_temporary = False  # The author did not name it, so it may vanish.
        self.is_result = False  # It is assigned once, and that comes before every use.
        self.is_set_first = False  # No path reads it before writing it, or from an earlier pass.
        self.parts = NO_TERMS  # Of its value, if they are known and cheap.
        self.constant: Term | None = None  # Of a `const` that is not declared yet.

        # For `inlining.py`.
        self.uses = 0
        self.assignments = 0  # To the whole of it.
        self.is_changed_in_place = False  # A part of it is assigned, or its address is taken.
        self.definition: Assign | None = None
        self.block = 0  # When the block that defines it was entered.
        self.was_copied = False  # One use has been met, so that `uses` is only of those left.

        # For `scopes.py`.
        self.scope: Scope | None = None
        self.first: Step | None = None
        self.last: Step | None = None
        self.starts_assigned = False

    def is_set_once(self) -> bool:
        return self.assignments == 1 and not self.is_changed_in_place


class Term:
    """`text` is the literal, member, operator or function. A constructor is named by its type."""

    def __init__(self, form: int, text: str, type: ValueType, operands: list[Term]) -> None:
        self.form = form
        self.text = text
        self.type = type
        self.operands = operands
        self.variable: Symbol | None = None
        self.integer: int | None = (
            None  # Of a constant integer or `bool`, or an override's default.
        )
        self.real = 0.0  # Of a float literal.
        self.is_settled = form == LITERAL  # It is from module scope, and is left as it is.
        self.is_called_at_run_time = False
        reads, writes, size, is_constant, is_early = 0, 0, 1, True, True
        for operand in operands:
            reads |= operand.reads
            writes |= operand.writes
            size += operand.size
            is_constant = is_constant and operand.is_constant
            is_early = is_early and operand.is_early
        self.reads: int = reads
        self.writes: int = writes
        self.size: int = size
        self.is_constant: bool = is_constant  # WGSL would evaluate it when it creates the module.
        self.is_early: bool = is_early  # Or, at the latest, the pipeline.

    def at_run_time(self, reads: int, writes: int = 0) -> Term:
        """For a call that has just been made, and is more than a function of its arguments."""
        self.reads |= reads
        self.writes |= writes
        self.is_constant = self.is_early = False
        self.is_called_at_run_time = True
        return self


NOTHING: Final = Term(LITERAL, "", VOID, [])


class Step:
    def __init__(self, value: Term) -> None:
        self.value = value
        self.time = 0
        self.declared: list[Symbol] | None = None  # Just before it, with no initializer.


class Assign(Step):
    def __init__(self, target: Term, value: Term) -> None:
        Step.__init__(self, value)
        self.target = target
        self.is_gone = False  # Every use has its value instead.
        self.is_declaration = False


class Evaluate(Step):
    """A call, or a value that nothing uses."""

    def __init__(self, value: Term) -> None:
        Step.__init__(self, value)
        self.comment = ""  # Where a barrier is in the module, in case WGSL refuses it.


class Jump(Step):
    """`break`, `break if`, `continue`, `discard` or `return`."""

    def __init__(self, keyword: str, value: Term = NOTHING) -> None:
        Step.__init__(self, value)
        self.keyword = keyword


class IfStep(Step):
    def __init__(self, condition: Term, then: list[Step], otherwise: list[Step]) -> None:
        Step.__init__(self, condition)
        self.then = then
        self.otherwise = otherwise


class SwitchCase:
    def __init__(self, labels: list[Term], body: list[Step]) -> None:
        self.labels = labels
        self.is_default = False
        self.body = body


class SwitchStep(Step):
    def __init__(self, selector: Term) -> None:
        Step.__init__(self, selector)
        self.cases: list[SwitchCase] = []
        self.breaks = 0


class LoopStep(Step):
    """With a value, which is its condition, it is a `while`; with an update too, a `for`."""

    def __init__(self) -> None:
        Step.__init__(self, NOTHING)
        self.body: list[Step] = []
        self.continuing: list[Step] = []
        self.update: Assign | None = None
        self.owns_counter = False  # Nothing after it mentions what `update` changes.
        self.has_break = False
        self.has_continue = False
        self.writes = 0


class Scope:
    """A block, while `scopes.py` looks for where to declare each variable."""

    def __init__(self, parent: Scope | None, is_loop: bool) -> None:
        self.parent = parent
        self.owner: Step | None = parent.current if parent else None
        self.current: Step | None = None
        self.is_open = True
        self.may_be_cut_short = False  # By a `continue`, and we are in its `continuing` block.
        self.outermost_loop: Step | None = parent.outermost_loop if parent else None
        if is_loop and self.outermost_loop is None:
            self.outermost_loop = self.owner
