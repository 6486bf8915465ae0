"""Builds each function's uniformity graph, by the rules of WGSL § "Uniformity Analysis".

A barrier, a derivative or a subgroup operation must be reached by a whole group of invocations
together. The graph records what each value, and each point of control flow, depends on:

    fn main(@builtin(local_invocation_index) i: u32) {    // `i` is a source: it varies
        var n = 0u;                                       // n₁ depends on nothing
        if i == 0 { n = 1; }                              // n₂ → the branch → i;  n₃ → n₁, n₂
        if n == 1 { workgroupBarrier(); }                 // the barrier → the branch → n₃
    }

The barrier requires its node to be uniform, but a path leads from it to `i`. So the shader is
refused, and the steps of that path become the notes of the error. A function that is called is
summed up once, as what it requires of its caller and what its result depends on.

An expression's node leaves out the control flow that it is evaluated in, which whatever consumes
the value adds. That makes the same paths with far fewer nodes.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins import function_table as traits
from tint_py.core.builtins.operators import ADDRESS_OF, is_short_circuit
from tint_py.core.diagnostics.problems import OFF
from tint_py.core.language import memory
from tint_py.core.language.builtin_values import (
    NUM_SUBGROUPS,
    NUM_WORKGROUPS,
    SUBGROUP_ID,
    SUBGROUP_SIZE,
    WORKGROUP_ID,
    StageIO,
)
from tint_py.core.language.stages import Stage
from tint_py.core.typesystem import types
from tint_py.core.typesystem.textures import Texture
from tint_py.core.typesystem.types import Struct
from tint_py.reader.wgsl import ast
from tint_py.reader.wgsl.ast import CONTINUE, NEXT, RETURN
from tint_py.resolver.context import Resolver
from tint_py.resolver.evaluation import accessed_type
from tint_py.resolver.uniformity.graph import (
    CALL_SITE,
    FIRST_PARAMETER_BIT,
    VARIES,
    VARIES_IN_SUBGROUP,
    VARIES_IN_WORKGROUP,
    Graph,
    Join,
    Node,
)
from tint_py.resolver.uniformity.requirements import Requirement, Summary, bits, explain, settle

_SHORT_LOG: Final = 64  # Not worth compacting.

_UNIFORM_LAST_ARGUMENT: Final = {
    fn.WORKGROUP_UNIFORM_LOAD,
    fn.SUBGROUP_SHUFFLE_UP,
    fn.SUBGROUP_SHUFFLE_DOWN,
    fn.SUBGROUP_SHUFFLE_XOR,
}


def check_uniformity(r: Resolver) -> None:
    """Analyse only the functions that reach a collective operation or pick a binding at run time,
    and those that they call."""
    functions = r.program.functions
    for function in functions:
        for call in function.calls:
            if call.function is not None:
                function.is_collective |= call.function.is_collective
                function.indexes_bindings |= call.function.indexes_bindings
    needed = {f for f in functions if f.is_collective or f.indexes_bindings}
    if not needed:
        return
    for function in reversed(functions):
        if function in needed:
            needed.update([call.function for call in function.calls if call.function])
    summaries: dict[ast.FunctionDecl, Summary] = {}
    for function in functions:
        if function in needed:
            analysis = _Analysis(r, function, summaries)
            summaries[function] = summary = analysis.run()
            for failure in settle(analysis.requirements, summary):
                if r.report.shows(failure.severity):
                    r.report.diagnose(explain(failure))


def _input_sources(stage: Stage, io: StageIO | None) -> int:
    """Where an entry point's input may differ (WGSL § "Uniformity Rules for Expressions")."""
    value = io.builtin if io and stage.has_workgroups else None
    if value in (WORKGROUP_ID, NUM_WORKGROUPS, SUBGROUP_SIZE, NUM_SUBGROUPS):
        return 0
    return VARIES_IN_WORKGROUP if value is SUBGROUP_ID else VARIES


class _Analysis:
    def __init__(
        self, r: Resolver, function: ast.FunctionDecl, summaries: dict[ast.FunctionDecl, Summary]
    ) -> None:
        self.r = r
        self.function = function
        self.summaries = summaries
        self.graph: Final = Graph(function.slots)
        # The nodes of `let`s and parameters; for a pointer, that of its address.
        self.named: Final = [self.graph.uniform] * function.slots
        self.full_pointers: set[ast.VariableDecl] = set()  # Those that cover their whole variable.
        self.requirements: list[Requirement] = []
        self.binding_indices: list[tuple[ast.Expression, Node]] = []  # Each array and its index.
        self.result = self.graph.uniform
        self.returns: Join | None = None
        self.breaks: Join | None = None
        self.continues: Join | None = None

    def run(self) -> Summary:
        graph, function = self.graph, self.function
        for index, parameter in enumerate(function.parameters):
            self.parameter(parameter, 1 << FIRST_PARAMETER_BIT + (index << 1))
        if self.full_pointers:
            self.returns = Join(graph)
        self.block(function.body, graph.source(CALL_SITE, None, ""))
        if self.returns is not None:
            if function.body.behavior & NEXT:
                self.returns.arrive()
            self.returns.resume()
        graph.finish()
        for array, index_node in self.binding_indices:
            # What depends on a parameter may vary too, but the call site does not matter.
            if index_node.sources & ~CALL_SITE:
                _note_non_uniform(array)
        summary = Summary()
        summary.result = self.result.sources
        for index, parameter in enumerate(function.parameters):
            if parameter.space is memory.FUNCTION:
                summary.contents[index] = graph.values[index].sources
        return summary

    def parameter(self, parameter: ast.VariableDecl, source: int) -> None:
        stage, type = self.function.stage, parameter.type
        reason = "that depends on the parameter '{}'"
        if stage and isinstance(type, Struct):
            reason = (
                "a member of the input '{}' may differ between invocations, so all of it counts"
            )
            source = 0
            for member in type.members:
                source |= _input_sources(stage, member.io)
        elif stage:
            reason = "the input '{}' may differ between invocations"
            source = _input_sources(stage, parameter.io)
        self.named[parameter.slot] = self.graph.source(source, parameter, reason)
        if parameter.space is memory.FUNCTION:
            self.graph.values[parameter.slot] = self.graph.source(source << 1, parameter, reason)
            self.full_pointers.add(parameter)

    # Statements take the control flow node at their start, and return the one at their end.

    def block(self, block: ast.CompoundStatement, flow: Node) -> Node:
        graph = self.graph
        for node in block.statements:
            mark = len(graph.log)
            flow = self.statement(node, flow)
            if len(graph.log) > mark + _SHORT_LOG:
                self.r.spend(len(graph.log) - mark, node, "too many variables change too often")
                graph.compact(mark, [self.breaks, self.continues, self.returns])
            if not node.behavior & NEXT:
                break
        return flow

    def statement(self, node: ast.Statement, flow: Node) -> Node:
        if isinstance(node, ast.VariableDecl):
            self.declaration(node, flow)
        elif isinstance(node, ast.Assignment):
            self.assignment(node, flow)
        elif isinstance(node, ast.CallStatement):
            self.call(node.call, flow)
        elif isinstance(node, ast.IfStatement):
            return self.if_statement(node, flow)
        elif isinstance(node, ast.LoopStatement):
            return self.loop(node, flow)
        elif isinstance(node, ast.SwitchStatement):
            return self.switch(node, flow)
        elif isinstance(node, ast.CompoundStatement):
            return self.block(node, flow)
        elif isinstance(node, ast.ReturnStatement):
            if node.value is not None:
                value = self.graph.both(flow, self.value(node.value, flow))
                self.result = self.graph.both(self.result, value)
            _arrive(self.returns)
        elif isinstance(node, ast.BreakIfStatement):
            flow = self.branch(node.condition, flow)
            _arrive(self.breaks)
        elif isinstance(node, ast.BreakStatement):
            _arrive(self.breaks)
        elif isinstance(node, ast.ContinueStatement):
            _arrive(self.continues)
        return flow

    def declaration(self, variable: ast.VariableDecl, flow: Node) -> None:
        initializer = variable.initializer
        value = self.graph.uniform if initializer is None else self.value(initializer, flow)
        value = self.graph.both(flow, value, variable, "'{}' gets its value here")
        if variable.is_var:
            self.graph.values[variable.slot] = value
        else:
            self.named[variable.slot] = value
            if initializer is not None and variable.root is not None and self.is_full(initializer):
                self.full_pointers.add(variable)

    def assignment(self, node: ast.Assignment, flow: Node) -> None:
        graph, target = self.graph, node.target
        if target is None:
            self.value(node.value, flow)
            return
        root = target.root
        assert root is not None
        value = graph.both(flow, self.address(target, flow))
        if node.operator and root.space is memory.FUNCTION:
            value = graph.both(value, graph.values[root.slot])
        value = graph.both(value, self.value(node.value, flow))
        self.store(target, value)

    def store(self, view: ast.Expression, value: Node) -> None:
        root = view.root
        if root is not None and root.space is memory.FUNCTION:
            reason = "'{}' gets its value here"
            if not self.is_full(view):
                reason = "only a part of '{}' is assigned here"
                value = self.graph.both(value, self.graph.values[root.slot])
            self.graph.assign(root.slot, self.graph.step(value, view, reason))

    def is_full(self, view: ast.Expression) -> bool:
        if isinstance(view, ast.UnaryExpression):
            return self.is_full(view.operand)
        if isinstance(view, ast.MemberExpression):
            whole = accessed_type(view.source).width
            return len(view.indices) == whole and self.is_full(view.source)
        if isinstance(view, ast.Name):
            variable = ast.variable_named(view)
            return variable.is_var or variable in self.full_pointers
        return False

    def branch(self, condition: ast.Expression, flow: Node) -> Node:
        value = self.value(condition, flow)
        if value is self.graph.uniform:
            return flow
        return self.graph.both(
            flow, self.graph.step(value, condition, "control flow depends on this")
        )

    def if_statement(self, node: ast.IfStatement, flow: Node) -> Node:
        graph = self.graph
        join = Join(graph)
        inner = after = flow
        ends = graph.uniform
        for clause in node.clauses:
            if clause.condition is not None:
                inner = self.branch(clause.condition, inner)
            mark = len(graph.log)
            end = self.block(clause.body, inner)
            if clause.body.behavior & NEXT:
                join.arrive()
            graph.undo(mark)
            if node.behavior != NEXT:
                ends = graph.both(ends, end)
            # An `else if` is a nested statement, which reconverges if nothing jumps out of it.
            if clause.body.behavior != NEXT:
                after = ends
        if node.clauses[-1].condition is not None:
            join.arrive()
        join.resume()
        return after

    def switch(self, node: ast.SwitchStatement, flow: Node) -> Node:
        graph = self.graph
        inner, after = self.branch(node.selector, flow), graph.uniform
        outer = self.breaks
        self.breaks = join = Join(graph)
        for case in node.cases:
            mark = len(graph.log)
            after = graph.both(after, self.block(case.body, inner))
            if case.body.behavior & NEXT:
                join.arrive()
            graph.undo(mark)
        self.breaks = outer
        join.resume()
        return flow if node.behavior == NEXT else after

    def loop(self, node: ast.LoopStatement, flow: Node) -> Node:
        graph = self.graph
        if node.initializer is not None:
            self.statement(node.initializer, flow)
        headers: dict[int, Node] = {}
        for variable in node.assigned:
            if variable.slot not in headers:
                headers[variable.slot] = graph.step(graph.values[variable.slot])
                graph.assign(variable.slot, headers[variable.slot])
        outer_breaks, outer_continues = self.breaks, self.continues
        self.breaks = breaks = Join(graph)
        self.continues = continues = Join(graph)
        end = start = graph.step(flow)
        if node.condition is not None:
            end = self.branch(node.condition, start)
            breaks.arrive()
        end = self.block(node.body, end)
        if node.body.behavior & (NEXT | CONTINUE):
            if node.body.behavior & NEXT:
                continues.arrive()
            continues.resume()
            if node.update is not None:
                self.statement(node.update, end)
            if node.continuing is not None:
                end = self.block(node.continuing, end)
            graph.close_loop(start, end)
            for slot, header in headers.items():
                graph.close_loop(header, graph.values[slot])
        self.breaks, self.continues = outer_breaks, outer_continues
        breaks.resume()
        return end if node.behavior & RETURN else flow

    # Expressions.

    def value(self, node: ast.Expression, flow: Node) -> Node:
        graph = self.graph
        if node.phase != ast.RUNTIME:
            return graph.uniform
        address = self.address(node, flow)
        return graph.both(address, self.contents(node)) if node.is_reference else address

    def contents(self, view: ast.Expression) -> Node:
        root = view.root
        assert root is not None
        if root.space is memory.FUNCTION:
            return self.graph.values[root.slot]
        if root.access is memory.READ:
            return self.graph.uniform
        if root.space is memory.TASK_PAYLOAD and self.function not in self.r.reached_by_tasks():
            return self.graph.uniform  # A mesh stage cannot write it.
        return self.graph.source(VARIES, view, "'{}' is mutable, so may differ between invocations")

    def address(self, node: ast.Expression, flow: Node) -> Node:
        """Like `value`, but a reference is not loaded."""
        graph = self.graph
        if isinstance(node, ast.Name):
            variable = ast.variable_named(node)
            return graph.uniform if variable.is_global else self.named[variable.slot]
        if isinstance(node, ast.BinaryExpression):
            if is_short_circuit(node.operator):
                decided = self.branch(node.left, flow)
                return graph.both(decided, self.value(node.right, decided))
            return graph.both(self.value(node.left, flow), self.value(node.right, flow))
        if isinstance(node, ast.MemberExpression):
            return self.address(node.source, flow)
        if isinstance(node, ast.CallExpression):
            return self.call(node, flow)
        if isinstance(node, ast.IndexExpression):
            base, index = self.address(node.base, flow), self.value(node.index, flow)
            if isinstance(node.base.type, types.BindingArray):
                self.binding_indices.append((node.base, index))
            return graph.both(base, index)
        if isinstance(node, ast.UnaryExpression):
            if node.operator is ADDRESS_OF:
                return self.address(node.operand, flow)
            return self.value(node.operand, flow)
        return graph.uniform

    def call(self, call: ast.CallExpression, flow: Node) -> Node:
        graph = self.graph
        arguments = [self.value(argument, flow) for argument in call.arguments]
        if call.function is not None:
            if call.function.indexes_bindings:
                for index, parameter in enumerate(call.function.parameters):
                    if parameter.is_non_uniform:
                        _note_non_uniform(call.arguments[index])
            return self.user_call(call, self.summaries[call.function], arguments, flow)
        result = graph.uniform
        for argument in arguments:
            result = graph.both(result, argument)
        builtin = call.builtin
        if builtin is None or builtin.traits & traits.CONST:
            return result
        if builtin.traits & traits.COLLECTIVE and call.severity != OFF:
            by_subgroup = builtin.traits & traits.SUBGROUP and self.r.has_subgroup_scope
            scope = VARIES_IN_SUBGROUP if by_subgroup else VARIES_IN_WORKGROUP
            self.requirements.append(Requirement(graph, flow, scope, call, None, CALL_SITE))
            if builtin in _UNIFORM_LAST_ARGUMENT:
                self.requirements.append(Requirement(graph, arguments[-1], scope, call, None, 0))
            elif builtin.traits & traits.MATRIX:
                self.requirements.append(Requirement(graph, result, scope, call, None, 0))
        sources = _result_sources(call, builtin)
        if sources:
            reason = "the result of '{}' may differ between invocations"
            return graph.both(graph.source(sources, call, reason), result)
        return result

    def user_call(
        self, call: ast.CallExpression, summary: Summary, arguments: list[Node], flow: Node
    ) -> Node:
        graph = self.graph
        # What each source bit of the callee stands for at this call.
        inputs = [graph.uniform, graph.uniform, flow]
        for index, argument in enumerate(call.arguments):
            node = arguments[index]
            is_pointer = isinstance(argument.type, types.Pointer)
            inputs += [
                node,
                graph.both(node, self.contents(argument)) if is_pointer else graph.uniform,
            ]
        for (bit, scope), cause in summary.requirements.items():
            self.requirements.append(
                Requirement(graph, graph.both(flow, inputs[bit]), scope, call, cause, 1 << bit)
            )
        outputs: dict[int, Node] = {}
        for index, sources in summary.contents.items():
            if sources not in outputs:
                self.r.spend(sources.bit_length(), call, "too many pointers depend on each other")
                outputs[sources] = self.gather(
                    call, sources, inputs, "'{}' may store a value that differs between invocations"
                )
            # The call counts as an assignment, even if the callee only reads.
            value = graph.both(graph.both(flow, arguments[index]), outputs[sources])
            self.store(call.arguments[index], value)
        return self.gather(
            call, summary.result, inputs, "the result of '{}' may differ between invocations"
        )

    def gather(
        self, call: ast.CallExpression, sources: int, inputs: list[Node], reason: str
    ) -> Node:
        graph = self.graph
        node = graph.source(sources & VARIES, call, reason) if sources & VARIES else graph.uniform
        previous = graph.uniform
        for bit in bits(sources):
            if inputs[bit] is not previous:
                previous = inputs[bit]
                node = graph.both(node, previous)
        return node


def _note_non_uniform(binding_array: ast.Expression) -> None:
    assert isinstance(binding_array, ast.Name)  # No other expression has such a type.
    ast.variable_named(binding_array).is_non_uniform = True


def _arrive(join: Join | None) -> None:
    if join is not None:
        join.arrive()


def _result_sources(call: ast.CallExpression, builtin: traits.Builtin) -> int:
    if builtin.traits & traits.BARRIER:
        return 0
    if builtin.traits & traits.REDUCTION:
        return VARIES_IN_WORKGROUP
    if builtin.traits & (traits.COLLECTIVE | traits.READS):
        return VARIES
    texture = call.arguments[0].type
    is_mutable = isinstance(texture, Texture) and texture.access is not memory.READ
    return VARIES if is_mutable and builtin is fn.TEXTURE_LOAD else 0
