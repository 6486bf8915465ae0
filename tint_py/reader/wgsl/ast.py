"""The syntax tree.

The parser sets the fields that a constructor takes. The resolver fills in the others, and never
changes the tree's shape. Once it has finished, nothing changes at all, so threads can share a tree.

A span covers exactly the text of its node. Parentheses have no node: they lie outside the span of
the expression in them, and inside that of any expression around it.

The commonest nodes are `acyclic`. `docs/freeing.md` says what that asks, and what `_held` is for.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.annotations import Literal as OneOf
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.builtins.operators import BinaryOperator, UnaryOperator
from tint_py.core.builtins.signatures import Overload
from tint_py.core.diagnostics.problems import ShaderError, Span, error
from tint_py.core.evaluation.constants import Constant
from tint_py.core.language.builtin_values import StageIO
from tint_py.core.language.memory import AccessMode, AddressSpace
from tint_py.core.language.stages import DepthTest, Stage
from tint_py.core.native import i16, i64, mypyc_attr
from tint_py.core.typesystem.types import VOID
from tint_py.reader.wgsl.tokens import Token

# Phases: when an expression's value becomes known (WGSL § "Early Evaluation Expressions").
CONST: Final = 0
OVERRIDE: Final = 1
RUNTIME: Final = 2

# Behaviours: the ways in which control can leave a statement (WGSL § "Behavior Analysis").
NEXT: Final = 1
RETURN: Final = 2
BREAK: Final = 4
CONTINUE: Final = 8

# Accesses: the ways in which a function can use memory.
READ: Final = 1
WRITE: Final = 2

UNORDERED: Final = -1

_TALL: Final = 16  # An expression of this height may be part of a long chain.

Keyword = OneOf["var", "let", "const", "override"]

# Their arguments are words that no declaration can hide (WGSL § "Context-Dependent Names").
ATTRIBUTES_OF_WORDS: Final = ("builtin", "interpolate", "early_depth_test")

# Shared by the many nodes that have none, so never changed.
NO_ATTRIBUTES: Final[list[Attribute]] = []
NO_INDICES: Final[list[int]] = []
_NO_CALLS: Final[tuple[CallExpression, ...]] = ()
_NO_ACCESSES: Final[dict[VariableDecl, int]] = {}


@mypyc_attr(acyclic=True)
class Expression(Span):
    def __init__(self, start: i64, end: i64, height: i16) -> None:
        self.start = start
        self.end = end
        self.type = VOID  # After automatic conversion; for a reference, the store type.
        self.constant: Constant | None = None
        self.root: VariableDecl | None = None  # The root identifier of a reference or pointer.
        # Side by side, the rest share a word.
        self.height = height  # Of the tree under it, which bounds every recursion over it.
        self.phase: i16 = RUNTIME
        # A reference or swizzle view, which is loaded wherever a value is wanted.
        self.is_reference = False
        self.is_parenthesized = False


Expressions = tuple[Expression, ...]


@mypyc_attr(acyclic=True)
class Literal(Expression):
    def __init__(self, start: i64, end: i64, value: Constant) -> None:
        Expression.__init__(self, start, end, 1)
        self.type = value.type
        self.phase = CONST
        self.constant = value


@mypyc_attr(acyclic=True)
class Name(Expression):
    """An identifier, with its template list if it has one.

    `declaration` is what it resolves to, whether that is a value, a type or a function. It is None
    for a predeclared name, and for a context-dependent one such as `position`.
    """

    def __init__(self, start: i64, end: i64, height: i16, text: str, template: Expressions) -> None:
        Expression.__init__(self, start, end, height)
        self.text = text
        self.template = template
        self.declaration: Declaration | None = None


@mypyc_attr(acyclic=True)
class CallExpression(Expression):
    """Calls a `function`, a `builtin` or, with neither, the constructor of its `type`."""

    def __init__(self, end: i64, height: i16, callee: Name, arguments: Expressions) -> None:
        Expression.__init__(self, callee.start, end, height)
        self.callee = callee
        self.arguments = arguments
        self.function: FunctionDecl | None = None
        self.builtin: Builtin | None = None
        self.overload: Overload | None = None
        self.severity = ""  # Of a uniformity failure here, after diagnostic filters.


@mypyc_attr(acyclic=True)
class IndexExpression(Expression):
    def __init__(
        self, start: i64, end: i64, height: i16, base: Expression, index: Expression
    ) -> None:
        Expression.__init__(self, start, end, height)
        self.base = base
        self.index = index
        self._held: object = (base, index) if height >= _TALL else None


@mypyc_attr(acyclic=True)
class MemberExpression(Expression):
    """A structure member or a swizzle, which picks `indices` out of `source`.

    The source is the base, except that swizzles of a swizzle view reach past it to the vector.
    """

    def __init__(self, start: i64, height: i16, base: Expression, name: Token) -> None:
        Expression.__init__(self, start, name.end, height)
        self.base = base
        self.name = name
        self.source = base
        self.indices = NO_INDICES
        self.declaration: VariableDecl | None = None  # Of a member of a declared structure.
        self._held: object = (base,) if height >= _TALL else None


@mypyc_attr(acyclic=True)
class UnaryExpression(Expression):
    def __init__(
        self, start: i64, end: i64, height: i16, operator: UnaryOperator, operand: Expression
    ) -> None:
        Expression.__init__(self, start, end, height)
        self.operator = operator
        self.operand = operand
        self._held: object = (operand,) if height >= _TALL else None


@mypyc_attr(acyclic=True)
class BinaryExpression(Expression):
    def __init__(
        self,
        start: i64,
        end: i64,
        height: i16,
        operator: BinaryOperator,
        left: Expression,
        right: Expression,
    ) -> None:
        Expression.__init__(self, start, end, height)
        self.operator = operator
        self.left = left
        self.right = right
        self._held: object = (left, right) if height >= _TALL else None


class MatrixRole(Expression):
    """The `A` of `coop_mat8x8<f32, A>`. It is no name, so nothing can hide or rename it."""

    def __init__(self, word: Name) -> None:
        Expression.__init__(self, word.start, word.end, 1)
        self.text = word.text


class DefaultSelector(Expression):
    """`default`, among the selectors of a switch clause."""


class Directive(Span):
    pass


class ExtensionDirective(Directive):
    def __init__(self, start: i64, end: i64, keyword: str, names: list[Token]) -> None:
        Span.__init__(self, start, end)
        self.keyword = keyword
        self.names = names


class DiagnosticControl(Directive):
    def __init__(self, start: i64, end: i64, severity: Token, rule: list[Token]) -> None:
        Span.__init__(self, start, end)
        self.severity = severity
        self.rule = rule

    def rule_name(self) -> str:
        return ".".join([part.text for part in self.rule])


@mypyc_attr(acyclic=True)
class Arguments(Span):
    def __init__(self, start: i64, end: i64, expressions: Expressions) -> None:
        Span.__init__(self, start, end)
        self.expressions = expressions


@mypyc_attr(acyclic=True)
class Attribute(Span):
    def __init__(
        self,
        start: i64,
        end: i64,
        name: str,
        arguments: Expressions,
        control: DiagnosticControl | None,
    ) -> None:
        Span.__init__(self, start, end)
        self.name = name
        self.arguments = arguments
        self.control = control


@mypyc_attr(acyclic=True)
class Statement(Span):
    def __init__(self, start: i64, end: i64) -> None:
        self.start = start
        self.end = end
        self.attributes = NO_ATTRIBUTES
        self.behavior: i64 = NEXT


class EmptyStatement(Statement):
    pass


@mypyc_attr(acyclic=True)
class CompoundStatement(Statement):
    def __init__(self, start: i64, end: i64, statements: tuple[Statement, ...]) -> None:
        Statement.__init__(self, start, end)
        self.statements = statements


@mypyc_attr(acyclic=True)
class Assignment(Statement):
    """`operator` is None for `=`, and `+` for `+=`. `_ = value` has no target."""

    def __init__(
        self,
        start: i64,
        end: i64,
        target: Expression | None,
        operator: BinaryOperator | None,
        value: Expression,
    ) -> None:
        Statement.__init__(self, start, end)
        self.target = target
        self.operator = operator
        self.value = value
        # `target operator value`, if there is an operator.
        self.operation: BinaryExpression | None = None


@mypyc_attr(acyclic=True)
class Increment(Assignment):
    """`++` or `--`, as adding or subtracting a literal 1."""


@mypyc_attr(acyclic=True)
class CallStatement(Statement):
    def __init__(self, call: CallExpression) -> None:
        Statement.__init__(self, call.start, call.end)
        self.call = call


@mypyc_attr(acyclic=True)
class ReturnStatement(Statement):
    def __init__(self, start: i64, end: i64, value: Expression | None) -> None:
        Statement.__init__(self, start, end)
        self.value = value


class BreakStatement(Statement):
    pass


class BreakIfStatement(Statement):
    def __init__(self, start: i64, end: i64, condition: Expression) -> None:
        Statement.__init__(self, start, end)
        self.condition = condition


class ContinueStatement(Statement):
    pass


class DiscardStatement(Statement):
    pass


@mypyc_attr(acyclic=True)
class Clause(Span):
    """A branch of an `if` statement. The final `else` has no condition."""

    def __init__(self, start: i64, condition: Expression | None, body: CompoundStatement) -> None:
        Span.__init__(self, start, body.end)
        self.condition = condition
        self.body = body


@mypyc_attr(acyclic=True)
class IfStatement(Statement):
    def __init__(self, start: i64, end: i64, clauses: tuple[Clause, ...]) -> None:
        Statement.__init__(self, start, end)
        self.clauses = clauses


class Case(Span):
    def __init__(self, start: i64, selectors: Expressions, body: CompoundStatement) -> None:
        Span.__init__(self, start, body.end)
        self.attributes = NO_ATTRIBUTES  # Only WESL has any, and the linker removes them.
        self.selectors = selectors
        self.body = body


class SwitchStatement(Statement):
    def __init__(
        self,
        start: i64,
        end: i64,
        selector: Expression,
        body_attributes: list[Attribute],
        cases: list[Case],
    ) -> None:
        Statement.__init__(self, start, end)
        self.selector = selector
        self.body_attributes = body_attributes
        self.cases = cases


class ContinuingStatement(Statement):
    """A `continuing` statement out of place. One that ends a loop becomes part of the Loop."""

    def __init__(self, start: i64, body: CompoundStatement) -> None:
        Statement.__init__(self, start, body.end)
        self.body = body


@mypyc_attr(acyclic=True)
class LoopStatement(Statement):
    """A `loop`, `for` or `while` statement. Only `continuing` sees the body's declarations."""

    def __init__(
        self, start: i64, keyword: OneOf["loop", "for", "while"], body: CompoundStatement
    ) -> None:
        Statement.__init__(self, start, body.end)
        self.keyword = keyword
        self.body = body
        self.initializer: Statement | None = None
        self.condition: Expression | None = None
        self.update: Statement | None = None
        self.continuing: CompoundStatement | None = None
        self.assigned: tuple[VariableDecl, ...] = ()  # The function's variables that it may change.

    def adopt_continuing(self) -> None:
        """Take a `continuing` statement from the end of a `loop`'s body."""
        last = self.body.statements[-1] if self.body.statements else None
        if isinstance(last, ContinuingStatement) and not last.attributes:
            self.body.statements = self.body.statements[:-1]
            self.continuing = last.body


@mypyc_attr(acyclic=True)
class Declaration(Statement):
    def __init__(self, start: i64, end: i64, name: Token) -> None:
        Statement.__init__(self, start, end)
        self.name = name
        self.type = VOID  # The store type, value type, declared type or return type.
        self.is_global = False
        self.failed = False
        self.order: i64 = UNORDERED  # Its place in an order that puts what it depends on first.
        # The module-scope variables, overrides, aliases and functions that a module-scope
        # declaration mentions, each with its first mention.
        self.uses: dict[Declaration, Span] | None = None


class ConstAssert(Declaration):
    def __init__(self, start: i64, end: i64, name: Token, condition: Expression) -> None:
        Declaration.__init__(self, start, end, name)
        self.condition = condition


@mypyc_attr(acyclic=True)
class VariableDecl(Declaration):
    """A `var`, `let`, `const` or `override`; with no keyword, a parameter or structure member."""

    def __init__(
        self,
        start: i64,
        end: i64,
        keyword: Keyword | None,
        name: Token,
        template: Expressions,
        declared_type: Name | None,
        initializer: Expression | None,
    ) -> None:
        Declaration.__init__(self, start, end, name)
        self.keyword = keyword
        self.template = template
        self.declared_type = declared_type
        self.initializer = initializer
        self.is_var = keyword == "var"
        self.phase: i16 = RUNTIME
        self.constant: Constant | None = None
        self.slot: i64 = -1  # Numbers the variables of a function, or those of the module.
        self.scope_depth: i64 = -1  # A parameter's is 0, like that of the outermost locals.
        self.is_indexed = False  # It holds an array or matrix that is indexed dynamically.
        self.is_non_uniform = False  # It is a binding array, and invocations may index it apart.
        self.viewed_bytes = 0  # How much of a buffer the views made of it need.
        # For a `var` or a pointer parameter.
        self.space: AddressSpace | None = None
        self.access: AccessMode | None = None
        self.root: VariableDecl | None = None  # Of the pointer that a `let` holds.
        self.io: StageIO | None = None
        self.group = -1
        self.binding = -1
        self.override_id = -1
        self._held: object = (initializer,) if initializer else None


class AliasDecl(Declaration):
    def __init__(self, start: i64, end: i64, name: Token, target: Name) -> None:
        Declaration.__init__(self, start, end, name)
        self.target = target


class StructDecl(Declaration):
    def __init__(self, start: i64, end: i64, name: Token, members: list[VariableDecl]) -> None:
        Declaration.__init__(self, start, end, name)
        self.members = members
        self.removed: dict[str, Attribute] = {}  # The members that a WESL condition took out.


@mypyc_attr(acyclic=True)
class FunctionDecl(Declaration):
    def __init__(
        self,
        start: i64,
        name: Token,
        parameters: tuple[VariableDecl, ...],
        result_attributes: list[Attribute],
        result: Name | None,
        body: CompoundStatement,
    ) -> None:
        Declaration.__init__(self, start, body.end, name)
        self.parameters = parameters
        self.result_attributes = result_attributes or NO_ATTRIBUTES
        self.result = result
        self.body = body
        self.stage: Stage | None = None
        self.must_use = False
        self.workgroup_size: Expressions = ()
        self.subgroup_size: Expression | None = None
        self.early_depth_test: DepthTest | None = None
        self.result_io: StageIO | None = None
        self.payload: VariableDecl | None = None
        self.mesh_output: VariableDecl | None = None
        self.slots: i64 = 0
        # What its own body does.
        self.calls = _NO_CALLS  # Of user functions.
        self.special_calls = _NO_CALLS  # Of built-ins that are not `@const`.
        self.discard: Span | None = None
        # How it uses module-scope variables and pointer parameters, if any function has the latter.
        self.accesses = _NO_ACCESSES
        self.indexes_bindings = False  # With an index that is not a constant.
        self.is_collective = False  # It, or something it calls, needs uniform control flow.

    def note_access(self, root: VariableDecl, ways: int) -> None:
        if self.accesses is _NO_ACCESSES:
            self.accesses = {}
        self.accesses[root] = self.accesses.get(root, 0) | ways


class TranslationUnit:
    def __init__(self, directives: list[Directive], declarations: list[Declaration]) -> None:
        self.directives = directives
        self.declarations = declarations


def redeclaration(again: Declaration, first: Declaration) -> ShaderError:
    problem = error(again.name, f"'{again.name.text}' is already declared in this scope")
    return problem.note(first.name, "the first declaration is here")


def variable_named(name: Name) -> VariableDecl:
    """The declaration of a name that has been resolved as a value."""
    declaration = name.declaration
    assert isinstance(declaration, VariableDecl)
    return declaration


def operands(expression: Expression) -> Expressions:
    """The sub-expressions that are evaluated, in order."""
    if isinstance(expression, BinaryExpression):
        return (expression.left, expression.right)
    if isinstance(expression, CallExpression):
        return expression.arguments
    if isinstance(expression, IndexExpression):
        return (expression.base, expression.index)
    if isinstance(expression, MemberExpression):
        return (expression.base,)
    if isinstance(expression, UnaryExpression):
        return (expression.operand,)
    return ()
