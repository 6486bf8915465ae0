"""What the IR must go through before one writer can take it."""

from __future__ import annotations

from collections.abc import Callable

from tint_py.core.native import i64
from tint_py.core.options import Options, Vendor
from tint_py.ir import guarantees
from tint_py.ir.nodes import Shader
from tint_py.transform.rewriter import Chain, Rewrite, rewrite_shader

Pass = Callable[[Shader, Options], None]
Observer = Callable[[str, Shader], None]


class Target:
    """Passes over whole functions, and then rewrites of single instructions, which share one walk.

    What a rewrite emits is seen only by those after it. `rewrites` is given the vendors whose
    drivers' faults are to be avoided.
    """

    def __init__(
        self, passes: list[Pass], rewrites: Callable[[list[Vendor]], list[type[Rewrite]]]
    ) -> None:
        self.passes = passes
        self.rewrites = rewrites
        self._chains: dict[tuple[object, ...], Chain] = {}

    def legalize(self, shader: Shader, options: Options, observe: Observer | None = None) -> None:
        """`observe` sees the shader after each pass, and after the walk."""
        for run in self.passes:
            run(shader, options)
            if observe is not None:
                observe(run.__name__, shader)
        needs: i64 = guarantees.native_needs(shader) if shader.extensions else 0
        key = (needs, *options.workarounds)
        chain = self._chains.get(key)
        if chain is None:
            rewrites = native_rewrites(needs) + self.rewrites(options.workarounds)
            chain = self._chains[key] = Chain(rewrites)
        rewrite_shader(shader, options, chain)
        if observe is not None:
            observe("rewrite_instructions", shader)


def native_rewrites(needs: i64) -> list[type[Rewrite]]:
    """These come first, and are imported only for a shader that may need them."""
    rewrites: list[type[Rewrite]] = []
    if needs & guarantees.WORD_BIT_FUNCTIONS:
        # Targets have the functions on bits only for 32 of them.
        from tint_py.transform.meaning.bit_functions import BitFunctions

        rewrites.append(BitFunctions)
    if needs & guarantees.ORDERLY_RAY_QUERIES:
        # Almost any call of a ray query out of turn is undefined.
        from tint_py.transform.meaning.ray_queries import RayQueries

        rewrites.append(RayQueries)
    if needs & guarantees.MATRICES_IN_BOUNDS:
        # A matrix that reaches past its array is undefined.
        from tint_py.transform.meaning.robust_matrices import RobustMatrices

        rewrites.append(RobustMatrices)
    return rewrites
