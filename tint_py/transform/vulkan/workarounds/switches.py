"""Turns each `switch` into `if`s.

    switch x { case 1, 2 { a(); }  default { b(); } }

becomes

    let first = (x == 1) | (x == 2);
    if first { a(); }
    if !first { b(); }

They follow one another rather than nest, as a switch can have more cases than SPIR-V has levels of
nesting. If a case breaks out early, they go into a loop that runs once. A `continue` in that loop
then sets a flag and breaks, and is carried out after it.
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins.operators import EQUAL, NOT, OR
from tint_py.core.evaluation.constants import FALSE, TRUE, Int, Value
from tint_py.core.typesystem.types import BOOL
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import Rewrite, Subjects


class SwitchesAsIfs(Rewrite):
    WANTS: ClassVar[Subjects] = [ir.Switch]

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.Switch)
        b = self.b
        for block in instruction.blocks:
            if block and isinstance(block[-1], ir.Break):
                block.pop()
        ends = _jumping_blocks(instruction.blocks, [])
        if not any(isinstance(block[-1], ir.Break) for block in ends):
            self.cases(instruction)
            return instruction
        continuing = [block for block in ends if isinstance(block[-1], ir.Continue)]
        continued = ir.whole(b.local("continued", BOOL)) if continuing else None
        if continued is not None:
            b.store(continued, FALSE)
            for block in continuing:
                block.pop()
                with b.inside(block):
                    b.store(continued, TRUE)
                    b.add(ir.Break())
        once = ir.Loop()
        once.is_finite = True
        b.add(once)
        with b.inside(once.blocks[0]):
            self.cases(instruction)
            b.add(ir.Break())
        if continued is not None:
            with b.when(b.load(continued)):
                b.add(ir.Continue())
        return instruction

    def cases(self, switch: ir.Switch) -> None:
        b, selector = self.b, switch.selector
        matches: list[Value] = []
        for index, numbers in enumerate(switch.cases):
            if index != switch.default:
                tests = [b.binary(EQUAL, selector, Int(selector.type, n)) for n in numbers]
                matches.append(self.any_of(tests))
                self.run_if(matches[-1], switch.blocks[index])
        is_default = b.add(ir.Unary(NOT, self.any_of(matches))) if matches else TRUE
        self.run_if(is_default, switch.blocks[switch.default])

    def any_of(self, tests: list[Value]) -> Value:
        result = tests[0]
        for test in tests[1:]:
            result = self.b.binary(OR, result, test)
        return result

    def run_if(self, condition: Value, block: ir.Block) -> None:
        branch = ir.If(condition)
        branch.blocks[0] = block
        self.b.add(branch)


def _jumping_blocks(blocks: list[ir.Block], found: list[ir.Block]) -> list[ir.Block]:
    """Those that end in a `break` or `continue`, here or in `if`s. No switch is left in them."""
    for block in blocks:
        for instruction in block:
            if isinstance(instruction, ir.If):
                _jumping_blocks(instruction.blocks, found)
        if block and isinstance(block[-1], (ir.Break, ir.Continue)):
            found.append(block)
    return found
