"""What a function needs to be uniform, and what its callers are told about it."""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import MATRIX
from tint_py.core.diagnostics.problems import ERROR, INFO, WARNING, Problem
from tint_py.reader.wgsl import ast
from tint_py.resolver.calls import uniformity_rule
from tint_py.resolver.uniformity.graph import CALL_SITE, VARIES, Graph, Node

_BY_SEVERITY: Final = [ERROR, WARNING, INFO]
_MAX_NOTES: Final = 10


class Requirement:
    """`node` must not vary in `scope`, because of `call`.

    If it calls a user function, `cause` is the callee's requirement, which reaches `source` there.
    """

    def __init__(
        self,
        graph: Graph,
        node: Node,
        scope: int,
        call: ast.CallExpression,
        cause: Requirement | None,
        source: int,
    ) -> None:
        self.graph = graph
        self.node = node
        self.scope = scope
        self.call = call
        self.cause = cause
        self.source = source
        self.origin: Requirement | None = (cause.origin or cause) if cause else None
        self.severity: str = cause.severity if cause else call.severity


class Summary:
    """The specification's tags. Masks are of the sources in the function's own graph."""

    def __init__(self) -> None:
        # The most severe requirement on each source, by the source's bit and the scope.
        self.requirements: dict[tuple[int, int], Requirement] = {}
        self.result = 0
        self.contents: dict[int, int] = {}  # What each `function` pointer is left pointing at.


def settle(requirements: list[Requirement], summary: Summary) -> list[Requirement]:
    """Return the first requirement of each severity that fails, and pass the rest to callers."""
    failures: list[Requirement] = []
    for severity in _BY_SEVERITY:
        failed = False
        passed_on = [0, 0, 0]  # By scope.
        for requirement in requirements:
            if requirement.severity != severity:
                continue
            scope, sources = requirement.scope, requirement.node.sources
            if sources & scope:
                if not failed:
                    failures.append(requirement)
                failed = True
                continue
            for bit in bits(sources & ~VARIES & ~passed_on[scope]):
                summary.requirements.setdefault((bit, scope), requirement)
            passed_on[scope] |= sources
    return failures


def bits(mask: int) -> list[int]:
    """The positions of the set bits."""
    found: list[int] = []
    base = 0
    while mask:
        chunk = mask & 0xFFFF_FFFF  # Work on small integers, which are much quicker.
        position = base
        while chunk:
            if chunk & 1:
                found.append(position)
            chunk >>= 1
            position += 1
        mask >>= 32
        base += 32
    return found


def explain(failed: Requirement) -> Problem:
    """Blame the built-in, then follow the calls outwards and the graph to the non-uniform value."""
    origin = failed.origin or failed
    call, builtin = origin.call, origin.call.builtin
    assert builtin is not None
    if origin.source == CALL_SITE:
        message = f"'{call.callee.text}' must only be called from uniform control flow"
    else:
        which = "arguments" if builtin.traits & MATRIX else "last argument"
        message = f"the {which} of '{call.callee.text}' must be uniform"
    problem = Problem(failed.severity, message, call.start, call.end)
    levels = [(failed, failed.scope)]
    while len(levels) < _MAX_NOTES and (cause := levels[-1][0].cause) is not None:
        levels.append((cause, levels[-1][0].source))
    steps: list[Node] = []
    for requirement, source in reversed(levels):
        if requirement.cause is not None:
            reason = f"it is reached through this call of '{requirement.call.callee.text}'"
            steps.append(Node(0, 0, 0, requirement.call, reason))
        steps += requirement.graph.path_to(requirement.node, source)
    for step in steps[: _MAX_NOTES - 1] + steps[_MAX_NOTES - 1 :][-1:]:
        at = step.at.name if isinstance(step.at, ast.Declaration) else step.at
        assert at is not None
        problem.note(at, step.reason.replace("{}", _name_at(step)))
    if builtin is fn.TEXTURE_SAMPLE:
        problem.help("sample before the branch, or use 'textureSampleLevel'")
    rule = uniformity_rule(builtin)
    if rule and failed.severity == ERROR:
        problem.help(f"to allow it, add 'diagnostic(off, {rule});' at the top of the shader")
    return problem


def _name_at(step: Node) -> str:
    """Reasons are templates, so that only those that are shown are ever formatted."""
    at = step.at
    if isinstance(at, ast.CallExpression):
        return at.callee.text
    if isinstance(at, ast.Declaration):
        return at.name.text
    return at.root.name.text if isinstance(at, ast.Expression) and at.root else ""
