"""Chooses between writing a value where it is used and giving it a name.

A value with one use waits as text until that use takes it. It gets a name if something else comes
first that could change it, or that it could change:

    let a = x + 1;  x = 5;  y = a;    the store to `x` names `x + 1`
    y = f() + g();                    if `g` writes anything, `f()` is named

So no expression holds two effects whose order matters, and C may evaluate it in any order.
A short path such as `light.position.x` may wait for several uses, and across statements.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.evaluation.constants import Composite, Float, Int, Value, int_value
from tint_py.core.native import i64, mypyc_attr
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import Buffer, Struct
from tint_py.ir import nodes as ir
from tint_py.writer.text.effects import CONTINUES, NEIGHBOURS, SHARED, Effects
from tint_py.writer.text.language import Language
from tint_py.writer.text.snippets import PRIMARY, Reference, Snippet

# In characters. A longer operand is named, which also bounds how deeply expressions nest.
_LONGEST_OPERAND: Final = 90
_LONGEST_PATH: Final = 48
_MOST_WAITING: Final = 64  # Across a statement. Each statement looks at all of them.


@mypyc_attr(acyclic=True)
class Held(Snippet):
    """A value that has been worked out. `uses` counts those that are still to come."""

    def __init__(self, code: Snippet, reads: i64, writes: i64, uses: i64, is_path: bool) -> None:
        Snippet.__init__(self, code.text, code.precedence, code.type)
        self.constant = code.constant
        self.opposite = code.opposite
        self.reads = reads
        self.writes = writes
        self.uses = uses
        self.is_path = is_path  # It costs no more to write again than a name would.

    def become(self, name: str) -> None:
        self.text, self.precedence, self.constant, self.opposite = name, PRIMARY, None, ""
        self.reads, self.writes, self.is_path = 0, 0, True


class Values:
    """Those of one function, and the lines of the block that is being written."""

    def __init__(self, language: Language, effects: Effects) -> None:
        self.language: Final = language
        self.effects = effects
        # From its definition to its last use, a value's `id` counts from 1 in this.
        self.held: Final[list[Held | None]] = []
        self.lines: list[str] = []
        self.hoisted: list[str] = []  # Declarations for the start of the function.
        self.waiting: list[Held] = []
        self.writer: Held | None = None  # The one among them that writes, if any does.
        # Of the instruction at hand, with the operands that it has taken.
        self.reads: i64 = 0
        self.writes: i64 = 0
        self.takes_only_paths = True

    def emit(self, line: str) -> None:
        self.language.allowance.spend(len(line))
        self.lines.append(line)

    def begin(self, reads: i64, writes: i64) -> None:
        self.reads, self.writes, self.takes_only_paths = reads, writes, True
        if self.writer is not None and self.writer.writes & reads:
            self.name(self.writer, "v")

    def whole(self, value: Value) -> Snippet:
        """Take a value that a statement needs, however long it is."""
        return self._take(value, 0, False)

    def operand(self, value: Value) -> Snippet:
        return self._take(value, 0, True)

    def harmless(self, value: Value) -> Snippet:
        """Take a value whose text may be skipped or repeated."""
        return self._take(value, NEIGHBOURS, True)

    def _take(self, value: Value, unwanted: i64, must_be_short: bool) -> Snippet:
        value = ir.current(value)
        if isinstance(value, (Int, Float, Composite)):
            return self.language.constant(value)
        if isinstance(value, ir.Place):
            return self.reference(value)
        if isinstance(value, ir.Reinterpreted):
            return self.language.convert(
                self._take(value.value, unwanted, must_be_short), value.type
            )
        held = self.held[value.id - 1]
        assert value.id and held is not None
        is_long = must_be_short and not held.is_path and len(held.text) > _LONGEST_OPERAND
        if is_long or (unwanted != 0 and (held.writes != 0 or held.reads & unwanted != 0)):
            self.name(held, "v")
        held.uses -= 1
        if not held.uses:
            self.held[value.id - 1] = None
        if held is self.writer:
            self.writer = None
        self.reads |= held.reads
        self.writes |= held.writes
        self.takes_only_paths = self.takes_only_paths and held.is_path
        return held

    def reference(self, place: ir.Place) -> Reference:
        language, root = self.language, place.root
        if not root.spelling:
            root.spelling = language.names.keep(root.name or "copy")
            self.hoisted.append(language.declare_unset(root.type, root.spelling) + ";")
        root.id -= 1
        result, type = Reference(root.spelling, place), root.type
        for index in place.indices:
            if isinstance(type, Buffer):
                result.offset = self.harmless(index).text
            elif isinstance(type, Struct):
                result.member = type.members[int_value(index)]
                result.text = f"{result.text}.{language.member(type, int_value(index))}"
                type = result.member.type
            else:
                result.text += language.subscript(type, self.harmless(index), root)
                result.member, type = None, types.component_type(type, 0)
        return result

    def define(self, it: ir.Instruction, code: Snippet, may_be_path: bool) -> None:
        """Give an instruction its text, once it has taken its operands."""
        if not it.id:
            self.statement(code.text + ";")
            return
        if self.writes:
            self.settle(self.writes)
        # Another invocation may change shared memory between a check and its use.
        is_path = may_be_path and self.takes_only_paths and not self.reads & SHARED
        is_path = is_path and len(code.text) <= _LONGEST_PATH
        held = Held(code, self.reads, self.writes, it.id, is_path)
        self._hold(it, held)
        if it.label or (held.uses > 1 and not is_path):
            self.name(held, it.label or "v")
        elif held.reads or not is_path:
            self.waiting.append(held)
            if held.writes:
                self.writer = held

    def bind(self, value: Value, name: str) -> None:
        self._hold(value, Held(Snippet(name, PRIMARY, value.type), 0, 0, 0, True))

    def _hold(self, value: Value, held: Held) -> None:
        self.held.append(held)
        value.id = len(self.held)

    def statement(self, line: str) -> None:
        self.settle(self.writes)
        self.emit(line)

    def name(self, held: Held, wanted: str) -> None:
        name = self.language.names.take(wanted)
        self.emit(self.language.define(held.type, name, held.text))
        held.become(name)
        if held is self.writer:
            self.writer = None

    def settle(self, writes: i64, is_branching: bool = False) -> None:
        """Name what cannot wait until after a statement that writes this."""
        if not self.waiting:
            return
        is_over = writes & CONTINUES != 0  # The continuing block sees names, and is copied.
        waiting, self.waiting = self.waiting, []
        for held in waiting:
            if held.uses == 0 or (held.is_path and held.reads == 0):
                continue
            is_in_the_way = held.writes != 0 or held.reads & writes != 0
            is_crowded = len(self.waiting) >= _MOST_WAITING
            if is_in_the_way or is_over or is_crowded or (is_branching and not held.is_path):
                self.name(held, "v")
            else:
                self.waiting.append(held)
