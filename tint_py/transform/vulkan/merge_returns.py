"""Leaves a function one return, at its end, where SPIR-V has its invocations reconverge.

The body goes into a switch with one case, and an early return breaks out of it.

    if n == 0 { return 1; }               switch 0 { default {
    return 2;                  becomes        if n == 0 { result = 1; break; }
                                              result = 2;
                                          } }
                                          return result;

A return inside a loop or switch also sets a flag, on which the code after that breaks again.
"""

from __future__ import annotations

from tint_py.core.evaluation.constants import FALSE, TRUE, u32, zero
from tint_py.core.options import Options
from tint_py.core.typesystem.types import BOOL, VOID
from tint_py.ir import nodes as ir
from tint_py.ir.builder import Builder


def merge_returns(shader: ir.Shader, options: Options) -> None:
    # Without collective operations nothing can tell, and only a task or a mesh stage has
    # anything after its entry point.
    if shader.has_collective_operations:
        for function in shader.functions:
            if function.has_early_return and (not function.stage or function.stage.payload_access):
                _Merger(shader, function).run()


class _Merger(Builder):
    def __init__(self, shader: ir.Shader, function: ir.Function) -> None:
        Builder.__init__(self, shader, function)
        self.result = None if function.result is VOID else self.local("result", function.result)
        self.returned: ir.Variable | None = None  # Needed only to leave a loop or switch.

    def run(self) -> None:
        function = self.function
        once = ir.Switch(u32(0))
        once.cases, once.blocks = [[]], [function.body]
        self.rewrite(once.blocks[0], False)
        function.body = self.block = []
        self.position = function.position
        if self.returned is not None:
            self.store(ir.whole(self.returned), FALSE)
        if self.result is not None:
            self.store(ir.whole(self.result), zero(function.result))
        self.add(once)
        self.add(ir.Return(self.load(ir.whole(self.result)) if self.result else None))

    def rewrite(self, block: ir.Block, is_in_breakable: bool) -> bool:
        """Turn returns into breaks. Returns whether there were any."""
        original = list(block)
        block.clear()
        found = False
        for instruction in original:
            returns = False
            if isinstance(instruction, ir.Control):
                for inner in instruction.blocks:
                    returns = (
                        self.rewrite(inner, is_in_breakable or not isinstance(instruction, ir.If))
                        or returns
                    )
            self.block, self.position = block, instruction.position
            if isinstance(instruction, ir.Return):
                returns = True
                if self.result is not None and instruction.value is not None:
                    self.store(ir.whole(self.result), instruction.value)
                if is_in_breakable:
                    self.store(self.flag(), TRUE)
                self.add(ir.Break())
            else:
                block.append(instruction)
                if returns and not isinstance(instruction, ir.If):
                    with self.when(self.load(self.flag())):
                        self.add(ir.Break())
            found = found or returns
        return found

    def flag(self) -> ir.Place:
        self.returned = self.returned or self.local("returned", BOOL)
        return ir.whole(self.returned)
