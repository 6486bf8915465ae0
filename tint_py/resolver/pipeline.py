"""Pipeline creation: override values, and everything that depends on them."""

from __future__ import annotations

import math
from collections.abc import Mapping

from tint_py.core.builtins.operators import LOGICAL_AND, LOGICAL_OR
from tint_py.core.diagnostics.problems import NOWHERE, ShaderError, Span, error, one_of
from tint_py.core.diagnostics.suggestions import unknown_name
from tint_py.core.evaluation import arithmetic
from tint_py.core.evaluation.arithmetic import EvaluationError
from tint_py.core.evaluation.constants import Constant, Float, Int, boolean, int_value
from tint_py.core.native import i64
from tint_py.core.typesystem import types
from tint_py.core.typesystem.types import Array, Buffer, Indexable, Type
from tint_py.reader.wgsl import ast
from tint_py.resolver import attributes, declarations, evaluation, type_specifiers
from tint_py.resolver.program import CheckedProgram, statically_accessed


class MissingValue(ShaderError):
    """An override has neither a value nor a default."""


def select_entry_points(program: CheckedProgram, name: str | None) -> list[ast.FunctionDecl]:
    if name is None:
        return program.entry_points
    if not isinstance(name, str):  # The compiled build checks this by itself.
        raise TypeError(f"entry_point must be str, not {type(name).__name__}")
    chosen = [entry for entry in program.entry_points if entry.name.text == name]
    if not chosen:
        names = [entry.name.text for entry in program.entry_points]
        problem = error(Span(NOWHERE, NOWHERE), f"there is no entry point '{name}'")
        raise problem.help(f"choose {one_of(names)}" if names else "this shader has none")
    return chosen


class Pipeline:
    def __init__(self, program: CheckedProgram, given: Mapping[str, float]) -> None:
        self.program = program
        # A copy, since what a pipeline adds must leave no trace on the program.
        self.types = program.types.copy()
        self._sized: dict[Type, Type] = {}
        # An error waits here until something needs that override.
        self._values: dict[ast.VariableDecl, Constant | ShaderError] = {}
        self.given: dict[ast.VariableDecl, Constant] = {}
        if given:
            self._take(given)
        for override in program.overrides:
            if override not in self._values:
                self._values[override] = self._default(override)

    def _take(self, given: Mapping[str, float]) -> None:
        program = self.program
        by_key = {str(o.override_id): o for o in program.overrides if o.override_id >= 0}
        by_key.update({override.name.text: override for override in program.overrides})
        for key, number in given.items():
            if key in program.frozen and program.frozen[key] != number:
                problem = error(Span(NOWHERE, NOWHERE), f"'{key}' was fixed as the module was read")
                raise problem.help("give its value to 'load', in 'overrides'")
            if key not in by_key:
                if key in program.frozen:
                    continue
                raise unknown_name(Span(NOWHERE, NOWHERE), "override", key, by_key)
            override = by_key[key]
            if override in self._values:
                raise error(override.name, f"'{override.name.text}' is given by both name and id")
            self._values[override] = self.given[override] = _pipeline_constant(override, number)

    def _default(self, override: ast.VariableDecl) -> Constant | ShaderError:
        if override.initializer is None:
            name = override.name.text
            problem = error(
                override.name, f"the override '{name}' has no default, and needs a value"
            )
            return MissingValue(problem.help(f"set it, as in '--overrides {name}=1'").problems)
        try:
            return self.evaluate(override.initializer)
        except ShaderError as failure:
            return failure

    def value_of(self, override: ast.VariableDecl) -> Constant:
        value = self._values[override]
        if isinstance(value, ShaderError):
            raise value
        return value

    def require_values(self, entry: ast.FunctionDecl) -> None:
        """Every override that an entry point mentions needs a value, evaluated or not."""
        if any(isinstance(value, ShaderError) for value in self._values.values()):
            for used in statically_accessed(entry):
                if (
                    isinstance(used, ast.VariableDecl)
                    and used.phase == ast.OVERRIDE
                    and not used.initializer
                ):
                    self.value_of(used)

    def evaluate(self, expression: ast.Expression) -> Constant:
        """The value of a const- or override-expression."""
        if expression.constant is not None:
            return expression.constant
        if isinstance(expression, ast.Name):
            return self.value_of(ast.variable_named(expression))
        values: list[Constant] = []
        for operand in ast.operands(expression):
            values.append(self.evaluate(operand))
            if isinstance(expression, ast.BinaryExpression) and short_circuits(
                expression, values[0]
            ):
                return values[0]
        self._check(expression, list(values), 0)
        try:
            return evaluation.fold(expression, values)
        except EvaluationError as failure:
            raise evaluation.positioned(expression, failure) from None

    def check_operands(self, expression: ast.Expression, buffer_size: int = 0) -> None:
        """Apply the rules that a runtime expression's override operands are subject to.

        For a view, `buffer_size` is that of the buffer in this call, which its type may not give.
        """
        operands = ast.operands(expression)
        known = [self.evaluate(o) if o.phase < ast.RUNTIME else None for o in operands]
        self._check(expression, known, buffer_size)

    def _check(self, expression: ast.Expression, known: list[Constant | None], extent: int) -> None:
        if isinstance(expression, ast.IndexExpression):
            base = self.sized(evaluation.accessed_type(ast.operands(expression)[0]))
            assert isinstance(base, Indexable)
            extent = base.count
        try:
            evaluation.check_operands(expression, known, extent)
        except EvaluationError as failure:
            raise evaluation.positioned(expression, failure) from None

    def sized(self, type: Type) -> Type:
        """The type, with a size that is an override-expression worked out."""
        if type.footprint != types.PIPELINE_FIXED:
            return type
        if type not in self._sized:
            self._sized[type] = self._work_out_size(type)
        return self._sized[type]

    def _work_out_size(self, type: Type) -> Type:
        assert isinstance(type, (Array, Buffer, types.BindingArray)) and type.pending is not None
        expression = type.pending.expression
        assert isinstance(expression, ast.Expression)
        size = self._positive(expression, f"the size of '{type.name}'")
        if isinstance(type, types.BindingArray):
            return self.types.binding_array(type.element, size)
        if isinstance(type, Array):
            return type_specifiers.within_limits(self.types.array(type.element, size), expression)
        type_specifiers.check_buffer_size(expression, size, self.program.extensions)
        return self.types.buffer(size)

    def _positive(self, expression: ast.Expression, what: str) -> int:
        return type_specifiers.positive_size(expression, int_value(self.evaluate(expression)), what)

    def workgroup_size(self, entry: ast.FunctionDecl) -> list[int]:
        sizes = [1, 1, 1]
        for axis, size in enumerate(entry.workgroup_size):
            sizes[axis] = self._positive(size, "a workgroup size")
        declarations.check_invocations(entry.workgroup_size[-1], sizes)
        subgroup = self.subgroup_size(entry)
        if subgroup and i64(sizes[0]) % subgroup:
            message = f"the workgroup's width, {sizes[0]}, must be a multiple of its subgroup size"
            raise error(entry.workgroup_size[0], f"{message}, {subgroup}")
        return sizes

    def subgroup_size(self, entry: ast.FunctionDecl) -> int:
        """The required subgroup size, or 0 if any will do."""
        if entry.subgroup_size is None:
            return 0
        size = int_value(self.evaluate(entry.subgroup_size))
        attributes.require_power_of_two(entry.subgroup_size, size, "subgroup_size")
        return size


def short_circuits(binary: ast.BinaryExpression, left: Constant) -> bool:
    return isinstance(left, Int) and binary.operator is (LOGICAL_OR if left.value else LOGICAL_AND)


def _pipeline_constant(override: ast.VariableDecl, number: float) -> Constant:
    """Convert as WebGPU does: integers truncate, and anything out of range is an error."""
    type = override.type
    try:
        if type is types.BOOL:
            return boolean(number != 0.0 and not math.isnan(number))
        if type.kind.is_float:
            return Float(type, arithmetic.fit(number, type.kind))
        if math.isfinite(number) and arithmetic.in_range(int(number), type.kind):
            return Int(type, int(number))
    except EvaluationError:
        pass
    message = f"the value {number} cannot be represented by '{override.name.text}: {type.name}'"
    raise error(override.name, message)
