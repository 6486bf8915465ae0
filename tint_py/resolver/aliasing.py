"""Alias analysis: a call must not reach one piece of memory by two names if it writes to it.

WGSL § "Alias Analysis". `f(&a, &a)` is refused if `f` writes through either parameter, and so is
`g(&global)` if `g` also uses `global` by name and either use is a write.
"""

from __future__ import annotations

from tint_py.core.diagnostics.problems import ShaderError, Span, error
from tint_py.core.typesystem.types import Pointer
from tint_py.reader.wgsl import ast


class AliasAnalysis:
    """Takes functions with callees first. Sets of module-scope variables are bit masks."""

    def __init__(self, functions: list[ast.FunctionDecl]) -> None:
        # Only a variable that is passed by pointer can have two names.
        self.bits: dict[ast.VariableDecl, int] = {}
        for function in functions:
            for call in function.calls:
                for argument in call.arguments:
                    root = argument.root
                    if root is not None and root.is_global and isinstance(argument.type, Pointer):
                        self.bits.setdefault(root, len(self.bits))
        self.reads: dict[ast.FunctionDecl, int] = {}
        self.writes: dict[ast.FunctionDecl, int] = {}

    def check(self, function: ast.FunctionDecl) -> None:
        reads = writes = 0
        for call in function.calls:
            callee = call.function
            assert callee is not None
            reads |= self.reads.get(callee, 0)
            writes |= self.writes.get(callee, 0)
            self._check_call(function, call, callee)
        self.reads[function] = reads | self._mask(function, ast.READ)
        self.writes[function] = writes | self._mask(function, ast.WRITE)

    def _check_call(
        self, caller: ast.FunctionDecl, call: ast.CallExpression, callee: ast.FunctionDecl
    ) -> None:
        first_use: dict[ast.VariableDecl, tuple[ast.Expression, bool]] = {}
        for index, parameter in enumerate(callee.parameters):
            argument = call.arguments[index]
            root = argument.root
            if root is None or parameter.space is None:
                continue
            ways = callee.accesses.get(parameter, 0)
            if not ways:
                continue
            is_written = bool(ways & ast.WRITE)
            if root in first_use and (is_written or first_use[root][1]):
                raise _aliased(argument, root, first_use[root][0], "this argument points to it too")
            first_use[root] = (argument, is_written)
            if root.is_global:
                direct = self.writes.get(callee, 0) | (
                    self.reads.get(callee, 0) if is_written else 0
                )
                if direct >> self.bits[root] & 1:
                    how = f"'{callee.name.text}', or a function that it calls, also uses it by name"
                    raise _aliased(argument, root, callee.name, how)
            caller.note_access(root, ways)

    def _mask(self, function: ast.FunctionDecl, way: int) -> int:
        mask = 0
        for root, ways in function.accesses.items():
            if ways & way and root in self.bits:
                mask |= 1 << self.bits[root]
        return mask


def _aliased(argument: Span, root: ast.VariableDecl, other: Span, how: str) -> ShaderError:
    message = f"this pointer aliases '{root.name.text}', and the call writes to that memory"
    return error(argument, message).note(other, how)
