"""The state that the resolver's functions share: scopes, and where in the program they are."""

from __future__ import annotations

from collections.abc import Iterable

from tint_py.core.annotations import Final
from tint_py.core.builtins.predeclared import NATIVE_NAMES
from tint_py.core.diagnostics.problems import ERROR, WARNING, ShaderError, Span, error
from tint_py.core.diagnostics.report import Report, Stop
from tint_py.core.diagnostics.suggestions import unknown_name
from tint_py.core.evaluation.constants import Constant
from tint_py.core.language.dialects import NON_UNIFORMITY, dialect_hint
from tint_py.core.language.extensions import Extension
from tint_py.core.language.stages import TASK
from tint_py.core.limits import SPARE_STEPS
from tint_py.core.native import i64
from tint_py.core.typesystem.types import PendingCount, Type
from tint_py.reader.wgsl import ast
from tint_py.resolver.program import CheckedProgram

# The rules that a diagnostic filter can name (WGSL § "Filterable Triggering Rules").
DERIVATIVE_UNIFORMITY: Final = "derivative_uniformity"
SUBGROUP_UNIFORMITY: Final = "subgroup_uniformity"
MATRIX_UNIFORMITY: Final = "chromium.subgroup_matrix_uniformity"
UNREACHABLE_CODE: Final = "chromium.unreachable_code"


class LoopContext:
    def __init__(self, body_depth: int) -> None:
        self.body_depth = body_depth
        self.first_continue: Span | None = None
        self.in_continuing = False


class Resolver:
    def __init__(self, program: CheckedProgram, report: Report, source_length: int) -> None:
        self.program = program
        self.dialect = program.dialect
        self.report = report
        report.leniencies = self.dialect.leniencies
        self.types = program.types
        self.pending_counts: dict[str, PendingCount] = {}  # By the name of the override.
        # Large abstract constants tend to be used, and so converted, many times.
        self.converted: dict[tuple[Constant, Type], Constant] = {}
        self.override_ids: dict[int, ast.VariableDecl] = {}
        self.step_limit = SPARE_STEPS + source_length
        self.steps_taken = 0
        self.may_alias = False  # Some function has a pointer parameter.
        # What each name means at this point: a local, or else a module-scope declaration.
        self.scope: Final[dict[str, ast.Declaration]] = {}
        self.locals: Final[list[ast.VariableDecl]] = []  # Those in scope, oldest first.
        self.hidden: dict[ast.VariableDecl, ast.Declaration] = {}  # By the local that hides it.
        self.loops: list[LoopContext] = []
        self.bypassing: list[LoopContext] = []  # Loops whose continuing block follows a `continue`.
        self.assigned: list[ast.VariableDecl] = []
        # Those of the function's body so far.
        self.calls: list[ast.CallExpression] = []
        self.special_calls: list[ast.CallExpression] = []
        # The severity of non-uniform control flow, where no filter sets another.
        self.non_uniformity = WARNING if NON_UNIFORMITY in self.dialect.leniencies else ERROR
        # The severity of each filterable rule at this point of the program.
        self.severities = {
            DERIVATIVE_UNIFORMITY: self.non_uniformity,
            SUBGROUP_UNIFORMITY: self.non_uniformity,
            UNREACHABLE_CODE: WARNING,
        }
        if self.dialect.verdict:
            self.severities[self.dialect.verdict] = WARNING
        self.has_subgroup_scope = True  # As with the language extension `subgroup_uniformity`.
        self.call_statement: ast.CallExpression | None = None  # The latest. Its result is unused.
        self.scope_depth: i64 = 0
        self.skipped_faults: list[ast.Expression] = []  # They have no value, and are never run.
        self.broken: set[ast.Declaration] = set()  # Those that went on past an error.
        self.unknown_flow: ast.FunctionDecl | None = None  # The last with a jump out of place.
        self._reached_by_tasks: set[ast.Declaration] | None = None
        self.reset(None)

    def reset(self, declaration: ast.Declaration | None) -> None:
        """Start on a module-scope declaration."""
        self.declaration = declaration
        self.function: ast.FunctionDecl | None = None  # Set only inside its body.
        self.close_scope(0)
        self.scope_depth = 0
        self.statement_depth: i64 = 0
        self.in_switch = False  # A `break` would leave a switch, not a loop.
        if self.loops or self.bypassing or self.assigned:
            self.loops, self.bypassing, self.assigned = [], [], []
        self.unevaluated = False  # On the right of an operator that has short-circuited.

    def hand_over_calls(self, function: ast.FunctionDecl) -> None:
        """As tuples, which the collector soon stops looking into."""
        if self.calls:
            function.calls = tuple(self.calls)
            self.calls.clear()
        if self.special_calls:
            function.special_calls = tuple(self.special_calls)
            self.special_calls.clear()

    def fail(self, failure: ShaderError) -> None:
        """Report an error, and go on with the rest of the declaration."""
        assert self.declaration is not None
        self.broken.add(self.declaration)
        self.unevaluated = False
        self.report.add(failure)

    def stop(self, failure: ShaderError) -> Stop:
        """For a limit, past which nothing more is checked."""
        self.report.errors += failure.problems
        return Stop()

    def spend(self, steps: int, at: Span, excess: str) -> None:
        """Count work that can grow faster than the source does."""
        self.steps_taken += steps
        if self.steps_taken > self.step_limit:
            message = f"this shader is too complex to check in {self.step_limit:,} steps: {excess}"
            raise self.stop(error(at, message))

    def enable(self, extension: Extension) -> None:
        self.program.extensions.add(extension)
        if extension.implies is not None:
            self.enable(extension.implies)

    def require(self, extension: Extension, at: Span, what: str) -> None:
        if extension in self.program.extensions:
            return
        if not self.dialect.offers(extension):
            problem = error(at, f"{what} is not in the '{self.dialect}' dialect")
            raise problem.help(dialect_hint(extension))
        if extension in self.dialect.implicit:
            self.enable(extension)
        else:
            self.program.extensions.add(extension)  # Say it once.
            problem = error(at, f"{what} requires the '{extension}' extension")
            self.report.add(problem.help(f"add 'enable {extension};' at the top of the shader"))

    def check_known(self, extension: Extension | None, at: Span, what: str, name: str) -> None:
        """A dialect that lacks an extension has never heard of its names."""
        if extension is not None and extension.is_native and not self.dialect.offers(extension):
            raise unknown_name(at, what, name, []).help(dialect_hint(extension))

    def admit(self, extension: Extension, at: Span, what: str, name: str) -> None:
        """Check a use of a name that an extension brings."""
        if extension not in self.program.extensions:
            self.check_known(extension, at, what, name)
            self.require(extension, at, f"the {what} '{name}'")

    def known(self, names: Iterable[str]) -> list[str]:
        """Those of these predeclared names that the dialect has."""
        return [n for n in names if n not in NATIVE_NAMES or self.dialect.offers(NATIVE_NAMES[n])]

    def reached_by_tasks(self) -> set[ast.Declaration]:
        """For the analyses that follow the bodies."""
        if self._reached_by_tasks is None:
            reached: set[ast.Declaration] = set()
            self._reached_by_tasks = reached
            for function in reversed(self.program.functions):
                if function.stage is TASK or function in reached:
                    reached.add(function)
                    reached.update([call.function for call in function.calls if call.function])
        return self._reached_by_tasks

    def open_scope(self) -> int:
        self.scope_depth += 1
        return len(self.locals)

    def close_scope(self, mark: int) -> None:
        self.scope_depth -= 1
        while len(self.locals) > mark:
            local = self.locals.pop()
            if self.hidden and local in self.hidden:
                self.scope[local.name.text] = self.hidden.pop(local)
            else:
                del self.scope[local.name.text]

    def declare(self, variable: ast.VariableDecl) -> None:
        function = self.function
        assert function is not None
        hidden = self.scope.setdefault(variable.name.text, variable)
        if hidden is not variable:
            if isinstance(hidden, ast.VariableDecl) and hidden.scope_depth == self.scope_depth:
                raise ast.redeclaration(variable, hidden)
            self.scope[variable.name.text], self.hidden[variable] = variable, hidden
        variable.scope_depth = self.scope_depth
        variable.slot = function.slots
        function.slots += 1
        self.locals.append(variable)

    def lookup(self, name: ast.Name) -> ast.Declaration | None:
        """The declaration that a name resolves to, or None if it can only be predeclared.

        The name remembers it, though a function only once it is called: `fn f(a: f)` would make a
        cycle. WGSL § "Declaration and Scope".
        """
        found = self.scope.get(name.text)
        if found is None:
            return None
        if found.failed:
            raise ShaderError([])
        if found.is_global:
            self._note_use(found, name)
        elif self.bypassing and isinstance(found, ast.VariableDecl):
            self._check_not_bypassed(found, name)
        if not isinstance(found, ast.FunctionDecl):
            name.declaration = found
        return found

    def _note_use(self, used: ast.Declaration, name: ast.Name) -> None:
        user = self.declaration
        is_constant = isinstance(used, ast.VariableDecl) and used.phase == ast.CONST
        if user is None or is_constant or isinstance(used, ast.StructDecl):
            return
        if user.uses is None:
            user.uses = {}
        user.uses.setdefault(used, name)

    def _check_not_bypassed(self, variable: ast.VariableDecl, use: ast.Name) -> None:
        for loop in self.bypassing:
            jump = loop.first_continue
            if jump and variable.scope_depth == loop.body_depth and variable.start > jump.start:
                problem = error(jump, f"this 'continue' skips the declaration of '{use.text}'")
                problem.note(variable.name, "it is declared here")
                raise problem.note(use, "and the continuing block uses it here")

    def note_read(self, root: ast.VariableDecl | None) -> None:
        if self.may_alias and root is not None and self.function is not None and _is_shared(root):
            self.function.note_access(root, ast.READ)

    def note_write(self, root: ast.VariableDecl | None) -> None:
        if self.may_alias and root is not None and self.function is not None and _is_shared(root):
            self.function.note_access(root, ast.WRITE)

    def note_change(self, root: ast.VariableDecl | None) -> None:
        """The enclosing loops may change this variable."""
        if root is not None and self.loops and not root.is_global:
            self.assigned.append(root)


def _is_shared(root: ast.VariableDecl) -> bool:
    """Whether other functions can reach the memory: a module-scope variable or a parameter."""
    return root.is_global or not root.is_var
