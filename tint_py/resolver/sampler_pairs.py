"""Finds which textures each entry point samples with which samplers.

    fn read(t: texture_2d<f32>) -> vec4f { return textureSample(t, nearest, vec2f()); }
    @fragment fn main() -> @location(0) vec4f { return read(albedo); }

`read` pairs its parameter with `nearest`. That pair is open until a caller says what the parameter
is, so `main` has the pair of `albedo` and `nearest`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tint_py.core.diagnostics.allowance import Allowance
from tint_py.core.typesystem import textures
from tint_py.reader.wgsl import ast

_Pair = tuple[ast.VariableDecl, ast.VariableDecl]


class SamplerPairs:
    def __init__(self, callees_first: list[ast.FunctionDecl], allowance: Allowance) -> None:
        self._allowance = allowance
        self._origins: dict[ast.VariableDecl, ast.VariableDecl] = {}
        self._open: dict[ast.Declaration, set[_Pair]] = {}
        self._closed: dict[ast.Declaration, set[_Pair]] = {}
        for function in callees_first:
            pairs = set(self._made_in(function))
            closed = {(t, s) for t, s in pairs if t.is_global and s.is_global}
            self._open[function], self._closed[function] = pairs - closed, closed

    def among(self, reached: Iterable[ast.Declaration]) -> set[_Pair]:
        """The pairs of an entry point that reaches these declarations."""
        pairs: set[_Pair] = set()
        for declaration in reached:
            if closed := self._closed.get(declaration):
                self._allowance.spend(len(closed), declaration.name)
                pairs |= closed
        return pairs

    def _made_in(self, function: ast.FunctionDecl) -> Iterator[_Pair]:
        for call in function.special_calls:
            handles = [self._origin(a) for a in call.arguments if _is_handle(a)]
            if len(handles) == 2:
                yield handles[0], handles[1]
        for call in function.calls:
            assert call.function is not None
            arguments = zip(call.function.parameters, call.arguments, strict=True)
            passed = {p: self._origin(a) for p, a in arguments if _is_handle(a)}
            self._allowance.spend(len(self._open[call.function]), call)
            for texture, sampler in self._open[call.function]:
                yield passed.get(texture, texture), passed.get(sampler, sampler)

    def _origin(self, handle: ast.Expression | None) -> ast.VariableDecl:
        """The module variable or parameter behind any `let`s. An element counts as its array."""
        lets = []
        while isinstance(handle, (ast.Name, ast.IndexExpression)):
            if isinstance(handle, ast.IndexExpression):
                handle = handle.base
                continue
            named = ast.variable_named(handle)
            origin = self._origins.get(named, named)
            lets.append(named)
            handle = origin.initializer
        self._origins.update(dict.fromkeys(lets, origin))  # So a long chain is followed once.
        return origin


def _is_handle(argument: ast.Expression) -> bool:
    return textures.is_handle(argument.type)
