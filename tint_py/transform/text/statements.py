"""Rewrites of control flow and variables, for safety or so that the text reads well."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.evaluation.constants import FALSE, TRUE, Value
from tint_py.core.language import memory
from tint_py.core.typesystem.types import BOOL, VOID, Type
from tint_py.ir import guarantees
from tint_py.ir import nodes as ir
from tint_py.transform.meaning.bound_loops import BoundLoops
from tint_py.transform.meaning.robust_access import RobustAccess
from tint_py.transform.meaning.unsigned_arithmetic import UnsignedArithmetic
from tint_py.transform.rewriter import Rewrite, Rewriter, Spaces, Subjects


class BoundLoopsAfterTests(BoundLoops):
    """Leaves a loop's test first, so that it can be written as `while` or `for`."""

    def start_in(self, body: ir.Block) -> int:
        for index, it in enumerate(body):
            if isinstance(it, ir.Control) and it.type is VOID:
                is_test = isinstance(it, ir.If) and not it.blocks[0] and len(it.blocks[1]) == 1
                return index + 1 if is_test and isinstance(it.blocks[1][0], ir.Break) else 0
        return 0


class NamedBounds(RobustAccess):
    """Calls the last index of the buffer `points` `points_last`."""

    def last_index(self, place: ir.Place, depth: int, array: Type) -> Value:
        last = RobustAccess.last_index(self, place, depth, array)
        if isinstance(last, ir.Instruction):
            last.label = place.root.name + "_last"
        return last


class TrustedDiscard(Rewrite):
    """Stands in for `DemoteToHelper` where the language's own `discard` means WGSL's."""

    ESTABLISHES: ClassVar[int] = guarantees.HELPERS_STORE_NOTHING


class ContinueAfterSwitch(Rewrite):
    """Takes `continue` out of a `switch`, where several compilers get it wrong.

        switch x { case 1 { continue; } ... }

    becomes

        var continued = false;
        switch x { case 1 { continued = true; break; } ... }
        if continued { continue; }
    """

    WANTS: ClassVar[Subjects] = [ir.Switch]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Switch)
        b, ends = self.b, _continuing_blocks(instruction.blocks, [])
        if not ends:
            return None
        continued = ir.whole(b.local("continued", BOOL))
        b.store(continued, FALSE)
        for block in ends:
            block.pop()
            with b.inside(block):
                b.store(continued, TRUE)
                b.add(ir.Break())
        b.add(instruction)
        with b.when(b.load(continued)):
            b.add(ir.Continue())
        return instruction


def _continuing_blocks(blocks: list[ir.Block], found: list[ir.Block]) -> list[ir.Block]:
    """Those that end in `continue`, here or in `if`s. Inner switches have none by now."""
    for block in blocks:
        for instruction in block:
            if isinstance(instruction, ir.If):
                _continuing_blocks(instruction.blocks, found)
        if block and isinstance(block[-1], ir.Continue):
            found.append(block)
    return found


class ConstantTables(Rewrite):
    """Makes read-only the private composites that nothing changes, so that they can be constants.

    Lowering makes such a variable of each constant array that is indexed at run time.
    """

    WANTS: ClassVar[Subjects] = [ir.Store, ir.Call]
    SPACES: ClassVar[Spaces] = [memory.PRIVATE]
    IS_MADE_FIRST: ClassVar[bool] = True

    def __init__(self, b: Rewriter) -> None:
        Rewrite.__init__(self, b)
        self.unchanged = {
            v for v in b.shader.variables if v.space is memory.PRIVATE and not v.type.width
        }
        self.is_needed = bool(self.unchanged)

    def apply(self, instruction: ir.Instruction) -> Value | None:
        for operand in instruction.operands():
            if isinstance(operand, ir.Place):
                self.unchanged.discard(operand.root)
        return None

    def finish(self) -> None:
        for variable in self.unchanged:
            variable.access = memory.READ


class UnsignedUntilNamed(UnsignedArithmetic):
    """A `let` keeps the type that it was declared with, for whoever reads the text."""

    def apply(self, instruction: ir.Instruction) -> Value | None:
        result = UnsignedArithmetic.apply(self, instruction)
        if instruction.label and isinstance(result, ir.Reinterpreted):
            return self.b.convert(result.value, result.type)
        return result
