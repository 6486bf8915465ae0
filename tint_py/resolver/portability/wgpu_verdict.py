"""Warns of what wgpu would refuse in a valid shader. `wgpu_gaps.py` says which findings count."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins import function_table as traits
from tint_py.core.builtins.operators import NEGATE, is_division, is_shift
from tint_py.core.diagnostics.problems import OFF, WARNING, Problem, Span
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.evaluation.constants import Constant, int_value, ints
from tint_py.core.language import builtin_values, extensions, memory
from tint_py.core.language.dialects import WGPU_UNSUPPORTED
from tint_py.core.language.stages import MESH, PER_VERTEX
from tint_py.core.typesystem import types
from tint_py.core.typesystem.kinds import F16_KIND, U32_KIND
from tint_py.reader.wgsl import ast
from tint_py.resolver import evaluation
from tint_py.resolver.context import Resolver
from tint_py.resolver.portability.language_features import FeatureWalk
from tint_py.resolver.portability.wgpu_gaps import GAPS, LARGEST_TYPE, MOST_IN_A_DIMENSION, VERSION
from tint_py.resolver.program import StageValue, stage_inputs, stage_outputs

_SUBGROUP_IDS: Final = (builtin_values.SUBGROUP_ID, builtin_values.SUBGROUP_INVOCATION_ID)
_WITH_NO_LAST_COMMA: Final = ("mesh", "payload", "early_depth_test")


def check(r: Resolver, sources: Sources) -> None:
    _Verdict(r, sources).unit(r.program.unit)


class _Verdict(FeatureWalk):
    def __init__(self, r: Resolver, sources: Sources) -> None:
        FeatureWalk.__init__(self)
        self.program = r.program
        self.report = r.report
        self.sources = sources
        self.skipped_faults = set(r.skipped_faults)
        self.severity = r.severities[WGPU_UNSUPPORTED]
        self.has_binding_arrays = False  # By a directive.
        self.known: dict[ast.Declaration, Constant] = {}  # The `let`s that hold a constant.
        # naga gives some `bitcast`s the wrong type, which shows only once the value is used.
        self.mistyped: dict[ast.Declaration, ast.Expression] = {}
        self.kept_aside: ast.Expression | None = None  # The latest to be given a name.

    def found(self, construct: str, at: Span, name: str = "") -> None:
        if construct == f"enable {extensions.BINDING_ARRAYS}":
            self.has_binding_arrays = True
        elif construct == extensions.SIZED_BINDING_ARRAY.name and not self.has_binding_arrays:
            self.has_binding_arrays = True  # Say it once.
            self.found("binding array with no directive", at)
        if construct in GAPS and self.report.shows(self.severity):
            what, help = GAPS[construct]
            message = f"{VERSION} does not take {what.format(name)}"
            problem = Problem(self.severity, message, at.start, at.end).help(help)
            problem.code = WGPU_UNSUPPORTED
            self.report.diagnose(problem)

    def found_tolerated(self, construct: str, at: Span) -> None:
        """What only an earlier wgpu let pass has a warning already, which then serves for both."""
        if self.severity != OFF and construct in GAPS:
            for warning in self.report.warnings if self.severity == WARNING else []:
                if (warning.start, warning.end) == (at.start, at.end):
                    if warning.code is None:
                        warning.help(f"{VERSION} no longer takes it").code = WGPU_UNSUPPORTED
                    return
            self.found(construct, at)

    def text(self, start: int, end: int) -> str:
        source = self.sources.at(start)
        return source.text[max(start - source.base, 0) : end - source.base]

    def filtered(self, nodes: list[ast.Attribute], is_on_function: bool) -> None:
        for node in nodes:
            if node.control is not None and not is_on_function:
                self.found("filter on a statement", node)
        for node in nodes:
            if node.control is not None and node.control.rule_name() == WGPU_UNSUPPORTED:
                self.severity = node.control.severity.text

    def statement(self, node: ast.Statement) -> None:
        outer = self.severity
        if node.attributes:
            self.filtered(node.attributes, isinstance(node, ast.FunctionDecl))
        if isinstance(node, ast.StructDecl) and node.type.size > LARGEST_TYPE:
            self.found("vast type", node.name)
        FeatureWalk.statement(self, node)
        self.severity = outer

    def cases(self, node: ast.SwitchStatement) -> None:
        self.filtered(node.body_attributes, False)
        FeatureWalk.cases(self, node)

    def function(self, node: ast.FunctionDecl) -> None:
        for parameter in node.parameters:
            if parameter.space not in (None, memory.FUNCTION, memory.PRIVATE):
                self.found("pointer to shared memory", parameter, str(parameter.space))
        if node.result is not None and not _ends_in_a_jump(node.body):
            self.found("no final return", Span(node.body.end - 1, node.body.end))
        if node.stage is not None:
            self.entry_point(node)
        FeatureWalk.function(self, node)

    def entry_point(self, entry: ast.FunctionDecl) -> None:
        for node in entry.attributes:
            if node.name in _WITH_NO_LAST_COMMA and node.arguments:
                rest = self.text(node.arguments[-1].end, node.end)
                if rest.lstrip().startswith(","):
                    self.found("last comma in an attribute", node, node.name)
        sizes = [int_value(size.constant) if size.constant else 1 for size in entry.workgroup_size]
        if any(size > MOST_IN_A_DIMENSION for size in sizes):
            self.found("vast workgroup", entry.workgroup_size[sizes.index(max(sizes))])
        for value in stage_inputs(self.program, entry) + stage_outputs(self.program, entry):
            self.interface(value, any(size > 1 for size in sizes[1:]), entry.stage is MESH)

    def interface(self, value: StageValue, is_grid: bool, is_mesh: bool) -> None:
        io = value.io
        assert io is not None
        if is_grid and io.builtin in _SUBGROUP_IDS:
            self.found("subgroup id in a grid", value.at, str(io.builtin))
        if io.is_implicitly_flat:
            self.found_tolerated("implicitly flat", value.at)
        elif io.interpolation is PER_VERTEX and io.sampling is not None:
            self.found("sampling per vertex", value.at)
        elif is_mesh and io.location >= 0 and value.type.kind.is_integer and not io.interpolation:
            self.found("implicitly flat", value.at)

    def variable(self, node: ast.VariableDecl) -> None:
        if node.template and not node.is_global:
            last = node.template[-1]
            if self.text(last.end, node.name.start).lstrip().startswith(","):
                self.found("last comma in var", last)
        if node.is_var and node.space is memory.IMMEDIATE and node.type.has_16_bits:
            self.found("16-bit immediate", node.declared_type or node)
        elif node.is_var and node.space is memory.TASK_PAYLOAD and node.type is types.BOOL:
            self.found("bool payload", node.declared_type or node)
        elif node.keyword == "let" and node.initializer is not None:
            constant = self.value_of(node.initializer)
            if constant is not None:
                self.known[node] = constant
        if node.initializer and node.declared_type is None and _is_resizing(node.initializer):
            self.mistyped[node] = self.kept_aside = node.initializer
        FeatureWalk.variable(self, node)

    def loop(self, node: ast.LoopStatement) -> None:
        if node.continuing is not None:
            names = {s.name.text for s in node.body.statements if isinstance(s, ast.VariableDecl)}
            for each in node.continuing.statements:
                if isinstance(each, ast.VariableDecl) and each.name.text in names:
                    self.found("hiding in continuing", each.name, each.name.text)
        FeatureWalk.loop(self, node)

    def assignment(self, node: ast.Assignment) -> None:
        target = node.target
        if target is None or target not in self.program.bare_atomics or node.operator is not None:
            FeatureWalk.assignment(self, node)
            return
        # It may store to an atomic, but converts no abstract value for that.
        if target.type is not types.I32 and self.is_bare_integer(node.value):
            self.found_tolerated("bare atomic", target)
        FeatureWalk.expression(self, target)
        self.expression(node.value)

    def expression(self, node: ast.Expression) -> None:
        if node.is_reference and node in self.program.bare_atomics:
            self.found_tolerated("bare atomic", node)
        if node in self.skipped_faults:
            self.found("fault that is skipped", node)
        if isinstance(node, ast.Name):
            if node.template and node.type.size > LARGEST_TYPE:
                self.found("vast type", node)
            elif node.declaration is not None and node.declaration in self.mistyped:
                self.found("resizing bitcast", self.mistyped[node.declaration])
        elif isinstance(node, ast.Literal):
            if node.type.kind is F16_KIND:
                text = self.text(node.start, node.end).lower()
                if text.startswith("0x") and text.endswith("h"):
                    self.found("hexadecimal f16", node)
        elif isinstance(node, ast.BinaryExpression):
            self.binary(node)
        elif isinstance(node, ast.IndexExpression):
            self.index(node)
        elif isinstance(node, ast.UnaryExpression) and node.operator is NEGATE:
            signs = Span(node.start - 1, node.start + 1)
            if self.text(signs.start, signs.end) == "--":
                self.found("two minus signs", signs)
        FeatureWalk.expression(self, node)

    def value_of(self, node: ast.Expression) -> Constant | None:
        """naga's checks see through a `let`, though it computes nothing from one."""
        if isinstance(node, ast.Name) and node.declaration is not None:
            return node.constant or self.known.get(node.declaration)
        return node.constant

    def binary(self, node: ast.BinaryExpression) -> None:
        right = self.value_of(node.right) if node.right.phase == ast.RUNTIME else None
        if right is None or not right.type.kind.is_integer:
            return
        if is_division(node.operator) and 0 in ints(right):
            self.found("let with a bad value", node.right, "a division by zero")
        elif is_shift(node.operator) and max(ints(right)) >= node.type.kind.bits:
            self.found("let with a bad value", node.right, "a shift past the last bit")

    def index(self, node: ast.IndexExpression) -> None:
        index = self.value_of(node.index) if node.index.phase == ast.RUNTIME else None
        if index is not None:
            count = types.component_count(evaluation.accessed_type(node.base))
            if int_value(index) < 0 or 0 < count <= int_value(index):
                self.found("let with a bad value", node.index, "an index that is out of bounds")

    def call(self, node: ast.CallExpression) -> None:
        builtin, overload, arguments = node.builtin, node.overload, node.arguments
        if builtin is not None and overload is not None:
            name = builtin.name
            self.found("call of " + name, node)
            if self.needs_constant and node.phase == ast.CONST:
                self.found("constant " + name, node)
            elif overload.result.is_abstract:
                self.found("abstract " + name, node)
            if _is_resizing(node):
                if node is not self.kept_aside:
                    self.found("resizing bitcast", node)
            elif builtin.traits & traits.SUBGROUP and len(arguments) > 1:
                lane = arguments[1]
                if lane.type.kind is not U32_KIND or self.is_bare_integer(lane):
                    self.found("signed lane", lane, name)
            elif builtin.traits & traits.DERIVATIVE and self.is_bare_integer(arguments[0]):
                self.found("derivative of an integer", node, name)
        FeatureWalk.call(self, node)

    def is_bare_integer(self, node: ast.Expression) -> bool:
        """Whether it was an abstract integer, or a vector of them, before it was converted."""
        if node.phase != ast.CONST:
            return False
        if isinstance(node, ast.Literal):
            text = self.text(node.start, node.end).lower()
            is_hex = text.startswith("0x") and not text.strip("x0123456789abcdef")
            return is_hex or text.isdigit()
        if isinstance(node, ast.Name):
            kind = node.declaration.type.kind if node.declaration else U32_KIND
            return kind.is_abstract and kind.is_integer
        if isinstance(node, ast.CallExpression):
            is_inferred = node.callee.text in ("vec2", "vec3", "vec4") and not node.callee.template
            if not is_inferred:
                return False
        if isinstance(node, ast.BinaryExpression) and is_shift(node.operator):
            return self.is_bare_integer(node.left)
        return all(self.is_bare_integer(operand) for operand in ast.operands(node))


def _is_resizing(node: ast.Expression) -> bool:
    if not isinstance(node, ast.CallExpression) or node.builtin is not fn.BITCAST:
        return False
    return node.type.width != node.arguments[0].type.width


def _ends_in_a_jump(block: ast.CompoundStatement) -> bool:
    """naga has no analysis of behaviours. It looks at the last statement that makes any code."""
    for node in reversed(block.statements):
        if isinstance(node, ast.CompoundStatement):
            return _ends_in_a_jump(node)
        if isinstance(node, ast.IfStatement):
            has_else = node.clauses[-1].condition is None
            return has_else and all(_ends_in_a_jump(clause.body) for clause in node.clauses)
        if isinstance(node, ast.SwitchStatement):
            return all(_ends_in_a_jump(case.body) for case in node.cases)
        if isinstance(node, ast.VariableDecl):
            is_plain = node.initializer is None or isinstance(node.initializer, ast.Literal)
            if not is_plain and node.phase != ast.CONST:
                return False
        elif isinstance(node, ast.Assignment) and node.target is None:
            if not isinstance(node.value, ast.Literal):
                return False
        elif not isinstance(node, (ast.EmptyStatement, ast.ConstAssert)):
            jumps = (ast.ReturnStatement, ast.DiscardStatement, ast.BreakStatement)
            return isinstance(node, jumps)
    return False
