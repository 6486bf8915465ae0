"""The state of lowering: for the shader, and for one function."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.diagnostics.problems import Span
from tint_py.core.evaluation.constants import FALSE, Constant, Value, zero
from tint_py.core.language import memory
from tint_py.ir import nodes as ir
from tint_py.ir.builder import Builder
from tint_py.reader.wgsl import ast
from tint_py.resolver.pipeline import Pipeline


class ShaderContext:
    def __init__(self, pipeline: Pipeline, shader: ir.Shader) -> None:
        self.pipeline = pipeline
        self.shader = shader
        self.places: list[ir.Place | None] = [None] * len(pipeline.program.variables)  # By slot.
        self.tables: dict[Constant, ir.Variable] = {}
        # A function is lowered once for each shape of pointer arguments that it is called with.
        self.specializations: dict[object, ir.Function] = {}
        self.orders: dict[ir.Function, int] = {}  # Of their declarations.
        self.pending: list[FunctionContext] = []
        # Of the values that a function indexes dynamically.
        self.copies: dict[tuple[ir.Function, ast.VariableDecl], ir.Variable] = {}
        # What the function that is being lowered uses. Dictionaries keep them in order.
        self.callees: dict[ir.Function, None] = {}
        self.workgroup_variables: dict[ir.Variable, None] = {}

    def place_of(self, declared: ast.VariableDecl) -> ir.Place:
        """That of a whole module-scope variable, which the shader gets when it is first named."""
        place = self.places[declared.slot]
        if place is None:
            place = self.places[declared.slot] = ir.whole(self._variable(declared))
        return place

    def _variable(self, declared: ast.VariableDecl) -> ir.Variable:
        type = self.pipeline.sized(declared.type)
        assert declared.space is not None
        variable = ir.Variable(declared.name.text, type, declared.space, declared.access)
        variable.group, variable.binding = declared.group, declared.binding
        variable.is_non_uniform = declared.is_non_uniform
        if declared.space is memory.STORAGE:
            for attribute in declared.attributes:
                variable.is_coherent |= attribute.name == "coherent"
                variable.is_volatile |= attribute.name == "volatile"
        elif declared.space is memory.PRIVATE:
            given = declared.initializer
            variable.initializer = self.pipeline.evaluate(given) if given else zero(type)
        return self.shader.add_variable(variable)

    def hand_over_uses(self, function: ir.Function) -> None:
        if self.callees:
            function.callees = tuple(self.callees)
            self.callees.clear()
        if self.workgroup_variables:
            function.workgroup_variables = tuple(self.workgroup_variables)
            self.workgroup_variables.clear()

    def table(self, constant: Constant, name: str) -> ir.Variable:
        """Memory that holds a constant, so that it can be indexed dynamically without a copy."""
        if constant not in self.tables:
            self.tables[constant] = self.shader.add_variable(
                ir.Variable(name, constant.type, memory.PRIVATE)
            )
            self.tables[constant].initializer = constant
        return self.tables[constant]


class FunctionContext(Builder):
    def __init__(self, shared: ShaderContext, declared: ast.FunctionDecl) -> None:
        function = ir.Function(declared.name.text, declared.type, declared.name.start)
        Builder.__init__(self, shared.shader, function)
        self.shared: Final = shared
        self.pipeline = shared.pipeline
        self.declared = declared
        self.has_bare_atomics = bool(shared.pipeline.program.bare_atomics)
        # By slot: the place of a `var`, a pointer or a handle, or else the value itself.
        self.bindings: Final[list[Value]] = [FALSE] * declared.slots
        shared.orders[function] = declared.order
        shared.pending.append(self)

    def written_at(self, at: Span, result: Value) -> Value:
        """Note the text that an instruction stands for, if the shader is to be simulated."""
        spans = self.shader.spans
        if spans is not None and result not in spans:
            spans[result] = at
        return result

    def is_bare_atomic(self, reference: ast.Expression) -> bool:
        return self.has_bare_atomics and reference in self.pipeline.program.bare_atomics

    def bind(self, variable: ast.VariableDecl, value: Value) -> None:
        self.bindings[variable.slot] = value
        if variable.is_indexed and not isinstance(value, (ir.Place, Constant)):
            self.shared.copies[self.function, variable] = self.spill(value, variable.name.text)

    def spill(self, value: Value, name: str) -> ir.Variable:
        """SPIR-V indexes arrays and matrices dynamically only in memory."""
        if isinstance(value, Constant):
            return self.shared.table(value, name)
        variable = self.local(name, value.type)
        self.store(ir.whole(variable), value)
        return variable
