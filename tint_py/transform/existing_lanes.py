"""Never reads from a lane beyond the subgroup.

    subgroupShuffle(x, id)     becomes    subgroupShuffle(x, id & (size - 1))
    subgroupShuffleUp(x, n)    becomes    select(0, subgroupShuffleUp(x, n), n <= lane)

Each entry point first copies `size` and `lane` to private variables, for its callees to read.
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.operators import AND, LESS, LESS_EQUAL, SUBTRACT
from tint_py.core.evaluation.constants import Value, zero
from tint_py.core.language import memory
from tint_py.core.language.builtin_values import SUBGROUP_INVOCATION_ID, SUBGROUP_SIZE, BuiltinValue
from tint_py.core.typesystem.types import U32
from tint_py.ir import nodes as ir
from tint_py.transform.meaning.stage_values import builtin_input
from tint_py.transform.ranges import maximum
from tint_py.transform.rewriter import CallRewrite, Rewriter, Subjects

_SMALLEST_SUBGROUP: Final = 4  # WGSL § "Subgroups".


class ExistingLanes(CallRewrite):
    WANTS: ClassVar[Subjects] = [
        fn.SUBGROUP_BROADCAST,
        fn.SUBGROUP_SHUFFLE,
        fn.SUBGROUP_SHUFFLE_XOR,
        fn.SUBGROUP_SHUFFLE_UP,
        fn.SUBGROUP_SHUFFLE_DOWN,
    ]

    def __init__(self, b: Rewriter) -> None:
        CallRewrite.__init__(self, b)
        self.copies: dict[BuiltinValue, ir.Variable] = {}
        self.readers: set[tuple[ir.Function, BuiltinValue]] = set()

    def call(self, call: ir.BuiltinCall) -> Value | None:
        b, function = self.b, call.function
        if function in (fn.SUBGROUP_BROADCAST, fn.SUBGROUP_SHUFFLE, fn.SUBGROUP_SHUFFLE_XOR):
            value, id = call.arguments
            if maximum(id) < _SMALLEST_SUBGROUP:
                return None
            # SPIR-V 1.3 broadcasts only from a constant lane, which a masked one is not.
            shuffle = fn.SUBGROUP_SHUFFLE if function is fn.SUBGROUP_BROADCAST else function
            last = b.with_number(SUBTRACT, self.read(SUBGROUP_SIZE), 1)
            return b.apply(shuffle, value, b.binary(AND, id, last))
        delta, lane = call.arguments[1], self.read(SUBGROUP_INVOCATION_ID)
        if function is fn.SUBGROUP_SHUFFLE_UP:
            exists = b.binary(LESS_EQUAL, delta, lane)
        else:
            exists = b.binary(LESS, delta, b.binary(SUBTRACT, self.read(SUBGROUP_SIZE), lane))
        shuffled = b.apply(function, *call.arguments)
        return b.apply(fn.SELECT, zero(call.type), shuffled, b.splat(exists, call.type.width))

    def read(self, builtin: BuiltinValue) -> Value:
        if builtin not in self.copies:
            copy = ir.Variable(builtin.name + "_copy", U32, memory.PRIVATE)
            self.copies[builtin] = self.b.shader.add_variable(copy)
        self.readers.add((self.b.function, builtin))
        return self.b.load(ir.whole(self.copies[builtin]))

    def finish(self) -> None:
        b = self.b
        for builtin, copy in self.copies.items():
            for entry in b.shader.entry_points():
                if any((function, builtin) in self.readers for function in ir.reachable(entry)):
                    b.block, b.position = [], entry.position
                    b.store(ir.whole(copy), b.load(builtin_input(b.shader, entry, builtin)))
                    entry.body = b.block + entry.body
