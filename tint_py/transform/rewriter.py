"""One walk that offers each instruction to those of a chain of rewrites that want it."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins.function_table import BUILTINS, Builtin
from tint_py.core.evaluation.constants import Value
from tint_py.core.language.memory import EVERY_SPACE, AddressSpace
from tint_py.core.native import i64
from tint_py.core.options import Options
from tint_py.core.typesystem.types import VOID
from tint_py.ir import nodes as ir
from tint_py.ir.builder import Builder
from tint_py.ir.nodes import Instruction

# A class of instruction, or else the operator of a `Binary` or the function of a `BuiltinCall`.
Subjects = list[type[Instruction] | Builtin]
Spaces = list[AddressSpace]


class Rewrite:
    """One is made for a shader when it is first offered an instruction."""

    WANTS: ClassVar[Subjects] = []
    SPACES: ClassVar[Spaces] = EVERY_SPACE  # Of the loads and stores that it wants.
    ESTABLISHES: ClassVar[int] = 0  # The bit of `ir/guarantees.py`, if it gives WGSL's meaning.
    # If it changes declarations as it is made, that must be before the walk.
    IS_MADE_FIRST: ClassVar[bool] = False

    def __init__(self, b: Rewriter) -> None:
        self.b: Final = b
        self.is_needed = True  # By this shader.

    def apply(self, instruction: Instruction) -> Value | None:
        """Emit through `self.b`. Return None to keep the instruction, perhaps changed.

        Otherwise return what replaces it: any value will do for one that has no result.
        """
        raise NotImplementedError

    def finish(self) -> None:
        """Runs when the walk has ended. What it adds is offered to no rewrite."""


class CallRewrite(Rewrite):
    """A rewrite that looks only at built-in functions."""

    def apply(self, instruction: ir.Instruction) -> Value | None:
        assert isinstance(instruction, ir.BuiltinCall)
        return self.call(instruction)

    def call(self, call: ir.BuiltinCall) -> Value | None:
        raise NotImplementedError


class Chain:
    """Rewrites in order. It holds nothing of any shader, so compiles share it."""

    def __init__(self, rewrites: list[type[Rewrite]]) -> None:
        self.rewrites = rewrites
        self.made_first = [order for order, each in enumerate(rewrites) if each.IS_MADE_FIRST]
        self.establishes: i64 = sum([each.ESTABLISHES for each in rewrites])
        self._by_subject: dict[object, list[int]] = {}
        for order, each in enumerate(rewrites):
            for subject in each.WANTS:
                self._by_subject.setdefault(subject, []).append(order)
        # The answers of `wanting`, as they are found.
        self._by_builtin: Final[list[bytes | None]] = [None] * len(BUILTINS)
        self._loads: Final[list[bytes | None]] = [None] * len(EVERY_SPACE)
        self._stores: Final[list[bytes | None]] = [None] * len(EVERY_SPACE)
        self._by_class: Final[dict[object, bytes]] = {}

    def wanting(self, it: Instruction) -> bytes:
        """The places in the chain of those that want it."""
        if isinstance(it, ir.Binary):
            known, index = self._by_builtin, it.operator.index
        elif isinstance(it, ir.Load):
            known, index = self._loads, it.place.root.space.index
        elif isinstance(it, ir.BuiltinCall):
            known, index = self._by_builtin, it.function.index
        elif isinstance(it, ir.Store):
            known, index = self._stores, it.place.root.space.index
        else:
            found = self._by_class.get(type(it))
            if found is None:
                found = self._by_class[type(it)] = self._search(it)
            return found
        found = known[index]
        if found is None:
            found = known[index] = self._search(it)
        return found

    def _search(self, it: Instruction) -> bytes:
        subjects: list[object] = [*type(it).__mro__]
        if isinstance(it, (ir.Binary, ir.BuiltinCall)):
            subjects.append(it.operator if isinstance(it, ir.Binary) else it.function)
        orders = sorted({order for each in subjects for order in self._by_subject.get(each, ())})
        if isinstance(it, (ir.Load, ir.Store)):
            orders = [at for at in orders if it.place.root.space in self.rewrites[at].SPACES]
        return bytes(orders)


class Rewriter(Builder):
    """A builder that passes what a rewrite emits on to the rewrites after it."""

    def __init__(self, shader: ir.Shader, options: Options, chain: Chain) -> None:
        Builder.__init__(self, shader, shader.functions[0])
        self.options = options
        self.chain: Final = chain
        self.made: Final[list[Rewrite | None]] = [None] * len(chain.rewrites)
        # Runs before the function's body: for what a rewrite works out once and uses anywhere.
        self.prologue: ir.Block = []
        self.running: i64 = -1  # The place in the chain of the rewrite that is running.

    def make(self, order: i64) -> Rewrite:
        rewrite = self.made[order] = self.chain.rewrites[order](self)
        return rewrite

    def add(self, instruction: Instruction) -> Value:
        return self.offer(instruction) or Builder.add(self, instruction)

    def offer(self, instruction: Instruction) -> Value | None:
        running, orders = self.running, self.chain.wanting(instruction)
        for index in range(i64(len(orders))):
            order: i64 = orders[index]
            if order > running:
                rewrite = self.made[order] or self.make(order)
                if rewrite.is_needed:
                    self.running = order
                    replacement = rewrite.apply(instruction)
                    self.running = running
                    if replacement is not None:
                        return replacement
        return None

    def walk(self, block: ir.Block) -> ir.Block:
        rewritten: ir.Block = []
        for instruction in block:
            if isinstance(instruction, (ir.If, ir.Loop, ir.Switch)):
                blocks = instruction.blocks
                for index, inner in enumerate(blocks):
                    if inner:
                        blocks[index] = self.walk(inner)
            self.block = rewritten
            self.position = instruction.position
            replacement = self.offer(instruction)
            if replacement is not None:
                if instruction.type is VOID:
                    continue
                _replace(instruction, ir.current(replacement))
            rewritten.append(instruction)
        return rewritten


def _replace(instruction: Instruction, replacement: Value) -> None:
    instruction.replacement = replacement
    named = replacement.value if isinstance(replacement, ir.Reinterpreted) else replacement
    if isinstance(named, Instruction) and not named.label:
        named.label = instruction.label


def rewrite_shader(shader: ir.Shader, options: Options, chain: Chain) -> None:
    b = Rewriter(shader, options, chain)
    for order in chain.made_first:
        b.make(order)
    for function in shader.functions:
        b.function = function
        function.body = b.walk(function.body)
        if b.prologue:
            function.body, b.prologue = b.prologue + function.body, []
    b.running = len(b.made)
    for rewrite in b.made:
        if rewrite is not None:
            rewrite.finish()
    shader.established |= chain.establishes
    b.made.clear()  # The rewrites refer back to it, and a cycle would wait for the collector.
