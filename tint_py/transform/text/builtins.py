"""Expands built-ins for text. A long expansion becomes a function, which all its callers share.

    modf(x)    becomes    modf_f32(x),   with   fn modf_f32(x: f32) -> ... { ... }

An expansion may use other built-ins, which are expanded in turn.
"""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.evaluation.constants import Constant, Value, floats
from tint_py.ir import nodes as ir
from tint_py.transform.meaning.bit_functions import bit_field
from tint_py.transform.meaning.builtin_polyfills import POLYFILLS, BuiltinPolyfills, Polyfill
from tint_py.transform.rewriter import Rewriter
from tint_py.transform.text import formulas

Expansions = dict[Builtin, Polyfill]


def shared(*functions: Builtin) -> Expansions:
    """Those of `POLYFILLS`."""
    return {function: POLYFILLS[function] for function in functions}


# What every language needs in place, and as a function.
IN_PLACE: Final[Expansions] = shared(
    *(fn.ABS, fn.CLAMP, fn.DOT, fn.ALL, fn.ANY, fn.BITCAST, fn.EXTRACT_BITS, fn.INSERT_BITS),
    *(fn.QUAD_BROADCAST, fn.SUBGROUP_BROADCAST, fn.SUBGROUP_SHUFFLE),
)
AS_FUNCTIONS: Final[Expansions] = {
    **shared(
        fn.SMOOTHSTEP, fn.DOT_4_I8_PACKED, fn.DOT_4_U8_PACKED, fn.UNPACK_4X_I8, fn.UNPACK_4X_U8
    ),
    **shared(fn.PACK_4X_I8, fn.PACK_4X_U8, fn.PACK_4X_I8_CLAMP, fn.PACK_4X_U8_CLAMP),
    **formulas.SPLITTING,
    **formulas.PACKING,  # The languages' own may round halves either way.
}
BIT_FIELDS: Final[Expansions] = dict.fromkeys(
    [fn.EXTRACT_BITS, fn.INSERT_BITS], lambda b, call: bit_field(b, call.arguments)
)

_PARAMETERS: Final = {
    fn.SMOOTHSTEP: ["start", "end", "x"],
    fn.LDEXP: ["x", "exponent"],
    fn.EXTRACT_BITS: ["x", "offset", "count"],
    fn.INSERT_BITS: ["x", "bits", "offset", "count"],
}
_PLAIN_PARAMETERS: Final = ["x", "y"]


class TextBuiltins(BuiltinPolyfills):
    """A language's subclass also says which are `OUTLINED`, as functions. Those come first."""

    OUTLINED: ClassVar[dict[Builtin, Polyfill]] = {}

    def __init__(self, b: Rewriter) -> None:
        BuiltinPolyfills.__init__(self, b)
        self.functions: dict[tuple[object, ...], ir.Function] = {}

    def apply(self, instruction: ir.Instruction) -> Value | None:
        self.b.running -= 1  # So that this rewrite is offered what it emits.
        if isinstance(instruction, ir.BuiltinCall) and instruction.function in self.OUTLINED:
            return None if _is_plain_smoothstep(instruction) else self.outlined(instruction)
        return BuiltinPolyfills.apply(self, instruction)

    def outlined(self, call: ir.BuiltinCall) -> Value:
        key = (call.function, call.type, call.arguments[0].type)
        if key not in self.functions:
            self.functions[key] = self.define(call)
        return self.b.add(ir.Call(self.functions[key], call.arguments))

    def define(self, call: ir.BuiltinCall) -> ir.Function:
        b, given = self.b, call.arguments[0].type
        shape = f"vec{given.width}_" if given.width > 1 else ""
        function = ir.Function(f"{call.function}_{shape}{given.kind}", call.type, b.position)
        names = _PARAMETERS.get(call.function, _PLAIN_PARAMETERS)
        for index, argument in enumerate(call.arguments):
            function.add_parameter(ir.Parameter(names[index], argument.type))
        caller, b.function = b.function, function
        with b.inside(function.body):
            inner = ir.BuiltinCall(call.function, call.type, function.parameters)
            b.add(ir.Return(self.OUTLINED[call.function](b, inner)))
        b.function = caller
        return function

    def finish(self) -> None:
        if self.functions:
            self.b.shader.functions[:0] = self.functions.values()


def _is_plain_smoothstep(call: ir.BuiltinCall) -> bool:
    """The languages' own is defined where the edges rise."""
    if call.function is not fn.SMOOTHSTEP:
        return False
    start, end = call.arguments[0], call.arguments[1]
    if not isinstance(start, Constant) or not isinstance(end, Constant):
        return False
    return all(low < high for low, high in zip(floats(start), floats(end), strict=True))
