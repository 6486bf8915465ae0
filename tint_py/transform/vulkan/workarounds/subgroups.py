"""Workarounds in subgroup operations."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar
from tint_py.core.builtins import function_names as fn
from tint_py.core.evaluation.constants import Value
from tint_py.ir import nodes as ir
from tint_py.transform.rewriter import CallRewrite, Subjects


class NestedReductions(CallRewrite):
    """`subgroupMin(subgroupMax(x))` becomes `subgroupMax(x)`, which every lane has already."""

    WANTS: ClassVar[Subjects] = [fn.SUBGROUP_MIN, fn.SUBGROUP_MAX]

    def call(self, call: ir.BuiltinCall) -> Value | None:
        inner = ir.current(call.arguments[0])
        return inner if isinstance(inner, ir.BuiltinCall) and inner.function in self.WANTS else None
