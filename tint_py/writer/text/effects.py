"""Counts the uses of each value, and finds what each instruction reads and writes.

Memory is a mask, with a bit for each local. Bits are reused when they run out, which only makes the
printer name a value that it need not have.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_table as traits
from tint_py.core.evaluation.constants import Composite, Float, Int, Value
from tint_py.core.language import memory
from tint_py.core.native import i64
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import VOID
from tint_py.ir import nodes as ir

NEIGHBOURS: Final = 1  # Which invocations are active. A derivative reads it.
SHARED: Final = 2  # All that another invocation can write.
_PRIVATE: Final = 4
_GLOBAL: Final = NEIGHBOURS | SHARED | _PRIVATE
CONTINUES: Final = 8  # No memory: a statement that holds a `continue` writes it.
_FIRST_LOCAL: Final = 4
_LOCALS: Final = 56
_ATOMIC: Final = traits.READS | traits.WRITES


class Effects:
    """The `id` of a result or a local becomes the count of its uses. Dead code has none."""

    def __init__(self) -> None:
        self.locals_seen: i64 = 0
        self.written: set[ir.Variable] = set()
        self.function_reads: dict[ir.Function, i64] = {}
        self.function_writes: dict[ir.Function, i64] = {}
        self.control_writes: dict[ir.Control, i64] = {}
        self.all_reads: i64 = 0
        self.reads: i64 = 0
        self.writes: i64 = 0

    def analyse(self, function: ir.Function) -> None:
        """Its callees must have been analysed."""
        self.all_reads = 0
        self.function_writes[function] = self._block(function.body) & _GLOBAL
        self.function_reads[function] = self.all_reads & _GLOBAL

    def bit(self, variable: ir.Variable) -> i64:
        if not variable.is_global:
            if not variable.bit:
                variable.bit = i64(1) << _FIRST_LOCAL + self.locals_seen % _LOCALS
                self.locals_seen += 1
            return variable.bit
        if variable.space is memory.OUTPUT:
            return _PRIVATE
        if variable.access is memory.READ:
            return 0
        return _PRIVATE if variable.space is memory.PRIVATE else SHARED

    def find(self, it: ir.Instruction) -> None:
        """Set `reads` and `writes` to those of an instruction."""
        self.reads = self.writes = 0
        if isinstance(it, ir.Load):
            self.reads = self.bit(it.place.root)
        elif isinstance(it, ir.Store):
            self.writes = self.bit(it.place.root)
        elif not isinstance(it, (ir.Binary, ir.Extract, ir.Construct, ir.Convert, ir.If)):
            self._find_rarer(it)

    def _find_rarer(self, it: ir.Instruction) -> None:
        if isinstance(it, ir.BuiltinCall):
            if it.function.traits & traits.COLLECTIVE:
                self.reads = NEIGHBOURS
            if it.function.traits & traits.BARRIER:
                self.writes = SHARED | NEIGHBOURS
        elif isinstance(it, ir.Call):
            self.reads = self.function_reads[it.function]
            self.writes = self.function_writes[it.function]
            for index, argument in enumerate(it.arguments):
                if isinstance(argument, ir.Place):
                    self.reads |= self.bit(argument.root)
                    if it.function.parameters[index] in self.written:
                        self.written.add(argument.root)
                        self.writes |= self.bit(argument.root)
        elif isinstance(it, (ir.TextureCall, ir.ImageCall)):
            texture = it.arguments["texture"].type
            if it.function.traits & traits.DERIVATIVE:
                self.reads = NEIGHBOURS
            elif isinstance(texture, Texture) and texture.access is not memory.READ:
                self.reads = SHARED
            if it.function.traits & traits.WRITES_TEXEL:
                self.writes = SHARED
        elif isinstance(it, (ir.Discard, ir.Kill)):
            self.writes = SHARED | NEIGHBOURS
        elif isinstance(it, ir.Continue):
            self.writes = CONTINUES
        elif is_atomic(it):
            self.writes = SHARED

    def _block(self, block: ir.Block) -> i64:
        """Backwards, so that each value's users are seen before it is. Gives what it writes."""
        total: i64 = 0
        for it in reversed(block):
            if it.replacement is not None:
                continue
            if isinstance(it, (ir.If, ir.Loop, ir.Switch)):
                writes: i64 = 0
                for inner in reversed(it.blocks):
                    writes |= self._block(inner)
                self.control_writes[it] = writes
            elif is_dead(it):
                continue
            else:
                self.find(it)
                writes = self.writes
                self.all_reads |= self.reads
            total |= writes
            if isinstance(it, ir.Load):  # The commonest need no tuple of their operands.
                _use_place(it.place)
            elif isinstance(it, ir.Binary):
                _use(it.left)
                _use(it.right)
            elif isinstance(it, ir.Store):
                self.written.add(it.place.root)
                _use_place(it.place)
                _use(it.value)
            elif isinstance(it, ir.Shuffle) or is_splat(it):
                _use(it.operands()[0])
            else:
                for operand in it.operands():
                    _use(operand)
        return total


def _use_place(place: ir.Place) -> None:
    place.root.id += 1
    for index in place.indices:
        _use(index)


def _use(value: Value) -> None:
    value = ir.current(value)
    if isinstance(value, ir.Place):
        _use_place(value)
    elif isinstance(value, ir.Reinterpreted):
        _use(value.value)
    elif not isinstance(value, (Int, Float, Composite)):
        value.id += 1


def is_atomic(it: ir.Instruction) -> bool:
    if isinstance(it, ir.PointerCall):
        return it.function.traits & _ATOMIC != 0
    return isinstance(it, ir.CompareExchange)


def is_dead(it: ir.Instruction) -> bool:
    if it.id or it.type is VOID:
        return False
    return not isinstance(it, (ir.Call, ir.Control)) and not is_atomic(it)


def is_splat(it: ir.Instruction) -> bool:
    if not isinstance(it, ir.Construct) or len(it.components) != it.type.width:
        return False
    first = it.components[0]
    return all(component is first for component in it.components)
