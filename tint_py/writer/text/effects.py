"""Counts the uses of each value, and finds what each instruction reads and writes.

Memory is a mask, with a bit for each local. Bits are reused when they run out, which only makes the
printer name a value that it need not have.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_table as traits
from tint_py.core.evaluation.constants import Value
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
        self.bits: dict[ir.Variable, i64] = {}
        self.written: set[ir.Variable] = set()
        self.function_reads: dict[ir.Function, i64] = {}
        self.function_writes: dict[ir.Function, i64] = {}
        self.control_writes: dict[ir.Control, i64] = {}
        self.all_reads: i64 = 0

    def analyse(self, function: ir.Function) -> None:
        """Its callees must have been analysed."""
        self.all_reads = 0
        self.function_writes[function] = self._block(function.body) & _GLOBAL
        self.function_reads[function] = self.all_reads & _GLOBAL

    def bit(self, variable: ir.Variable) -> i64:
        if not variable.is_global:
            bit = self.bits.get(variable)
            if bit is None:
                bit = self.bits[variable] = i64(1) << (_FIRST_LOCAL + i64(len(self.bits)) % _LOCALS)
            return bit
        if variable.space is memory.OUTPUT:
            return _PRIVATE
        if variable.access is memory.READ:
            return 0
        return _PRIVATE if variable.space is memory.PRIVATE else SHARED

    def reads(self, it: ir.Instruction) -> i64:
        if isinstance(it, ir.Load):
            return self.bit(it.place.root)
        if isinstance(it, ir.BuiltinCall):
            return NEIGHBOURS if it.function.traits & traits.COLLECTIVE else 0
        if isinstance(it, ir.Call):
            mask = self.function_reads[it.function]
            for argument in it.arguments:
                if isinstance(argument, ir.Place):
                    mask |= self.bit(argument.root)
            return mask
        if isinstance(it, (ir.TextureCall, ir.ImageCall)):
            if it.function.traits & traits.DERIVATIVE:
                return NEIGHBOURS
            texture = it.arguments["texture"].type
            return (
                SHARED if isinstance(texture, Texture) and texture.access is not memory.READ else 0
            )
        return 0

    def writes(self, it: ir.Instruction) -> i64:
        if isinstance(it, ir.Store):
            return self.bit(it.place.root)
        if isinstance(it, ir.BuiltinCall):
            return SHARED | NEIGHBOURS if it.function.traits & traits.BARRIER else 0
        if isinstance(it, ir.Call):
            mask = self.function_writes[it.function]
            for root in self._written_arguments(it):
                mask |= self.bit(root)
            return mask
        if isinstance(it, (ir.TextureCall, ir.ImageCall)):
            return SHARED if it.function.traits & traits.WRITES_TEXEL else 0
        if isinstance(it, (ir.Discard, ir.Kill)):
            return SHARED | NEIGHBOURS
        if isinstance(it, ir.Continue):
            return CONTINUES
        return SHARED if is_atomic(it) else 0

    def _written_arguments(self, call: ir.Call) -> list[ir.Variable]:
        parameters = call.function.parameters
        return [
            argument.root
            for index, argument in enumerate(call.arguments)
            if isinstance(argument, ir.Place) and parameters[index] in self.written
        ]

    def _block(self, block: ir.Block) -> i64:
        """Backwards, so that each value's users are seen before it is. Gives what it writes."""
        total: i64 = 0
        for it in reversed(block):
            if it.replacement is not None:
                continue
            if isinstance(it, ir.Control):
                writes: i64 = 0
                for inner in reversed(it.blocks):
                    writes |= self._block(inner)
                self.control_writes[it] = writes
            elif is_dead(it):
                continue
            else:
                writes = self.writes(it)
                self.all_reads |= self.reads(it)
                if isinstance(it, ir.Store):
                    self.written.add(it.place.root)
                elif isinstance(it, ir.Call):
                    for root in self._written_arguments(it):
                        self.written.add(root)
            total |= writes
            if isinstance(it, ir.Load):  # The commonest two need no tuple of their operands.
                _use(it.place)
            elif isinstance(it, ir.Binary):
                _use(it.left)
                _use(it.right)
            elif isinstance(it, ir.Shuffle) or is_splat(it):
                _use(it.operands()[0])
            else:
                for operand in it.operands():
                    _use(operand)
        return total


def _use(value: Value) -> None:
    if isinstance(value, ir.Place):
        value.root.id += 1
        for index in value.indices:
            _use(index)
    elif isinstance(value, ir.Reinterpreted):
        _use(value.value)
    elif isinstance(value, ir.Result):
        if value.replacement is None:
            value.id += 1
        else:
            _use(value.replacement)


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
