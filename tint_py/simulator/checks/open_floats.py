"""Finds where WGSL leaves a float open, by WGSL § "Floating Point Evaluation".

That is where an operation makes a NaN or an infinity, where one of its inner steps does, and
outside its domain. Where such a value then spreads is not reported.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.diagnostics.problems import WARNING
from tint_py.ir import nodes as ir
from tint_py.simulator.builtins.operators import total
from tint_py.simulator.checks.findings import NAN
from tint_py.simulator.checks.open_values import Fault, is_componentwise
from tint_py.simulator.values import Data, Numbers, any_component, leaves, spell

_HELP = 'a device may give any value here instead (WGSL § "Floating Point Evaluation")'

# NumPy gives a plain number for these arguments, and the processor raises no flag.
OUTSIDE_THE_DOMAIN: dict[Builtin, Callable[..., Numbers]] = {
    fn.POW: lambda base, exponent: (base == 0) & (exponent == 0),
    fn.ATAN2: lambda y, x: (y == 0) & (x == 0),
    fn.CLAMP: lambda e, low, high: low > high,
}
# Steps that can overflow and still leave a finite result.
_INNER_STEPS: dict[Builtin, Callable[..., Numbers]] = {
    fn.NORMALIZE: lambda e: total(e * e),
    fn.FACE_FORWARD: lambda e1, e2, e3: total(e2 * e3),
    fn.REFRACT: lambda incident, normal, ratio: ratio * ratio * (1 - total(normal * incident) ** 2),
    fn.SMOOTHSTEP: lambda start, end, x: (x - start) / (end - start) + (end - start) * 0,
    fn.PACK_2X16_FLOAT: lambda e: e.astype(np.float16),
}


def made_by(it: ir.Instruction, operands: list[Numbers], result: Data) -> Fault:
    """For an instruction during which the processor flagged an overflow or an invalid operation."""
    step = _INNER_STEPS.get(it.function) if isinstance(it, ir.BuiltinCall) else None
    made = [*leaves(result), *([step(*operands)] if step else [])]
    is_apart = is_componentwise(it)

    def anywhere(test: Callable[[Numbers], Numbers], arrays: list[Numbers]) -> Any:
        found = [test(each) if is_apart else any_component(test(each)) for each in arrays]
        return reduce(np.logical_or, found)

    is_nan = anywhere(np.isnan, made) & ~anywhere(np.isnan, operands)
    is_infinite = anywhere(np.isinf, made) & ~anywhere(lambda e: ~np.isfinite(e), operands)

    def describe(lane: int, is_nan: bool, *given: Any) -> str:
        return f"this makes {'a NaN' if is_nan else 'an infinity'} from {_listed(given)}"

    facts = [any_component(is_nan), *operands]
    return Fault(NAN, "made", is_nan | is_infinite, describe, facts, _HELP, WARNING, is_apart)


def outside_the_domain(call: ir.BuiltinCall, arguments: list[Numbers]) -> Fault:
    def describe(lane: int, *given: Any) -> str:
        return f"WGSL leaves '{call.function}' open for {_listed(given)}"

    where = OUTSIDE_THE_DOMAIN[call.function](*arguments)
    return Fault(NAN, "domain", where, describe, arguments, _HELP, WARNING, True)


def too_large_for_halves(texel: Numbers) -> Fault:
    def describe(lane: int, given: Any) -> str:
        return f"this stores {spell(given)} as 16-bit floats, which makes an infinity"

    where = np.isinf(texel.astype(np.float16)) & np.isfinite(texel)
    return Fault(NAN, "stored", where, describe, [texel], _HELP, WARNING)


def _listed(operands: tuple[Any, ...]) -> str:
    return " and ".join(map(spell, operands))
