"""What passes establish about a shader, a bit each. `Shader.established` holds them.

Lowering gives IR whose operators and built-ins mean what they do in WGSL, for every operand. No
target's do. Each guarantee says that one such gap is closed: the IR no longer relies on it, unless
an option lifted the check. A writer says which it needs, so a missing pass is a loud error.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.language import extensions
from tint_py.core.native import i64
from tint_py.ir.nodes import Shader

ZEROED_WORKGROUP: Final = 1 << 0
STAGE_VALUES: Final = 1 << 1
BOUNDED_LOOPS: Final = 1 << 2
INDICES_IN_BOUNDS: Final = 1 << 3
TEXELS_IN_BOUNDS: Final = 1 << 4
HELPERS_STORE_NOTHING: Final = 1 << 5
DEFINED_DIVISION: Final = 1 << 6
CLAMPED_EDGES: Final = 1 << 7
CLAMPED_BIAS: Final = 1 << 8
DEFINED_BUILTINS: Final = 1 << 9
SATURATING_CONVERSIONS: Final = 1 << 10
UNTOUCHED_PADDING: Final = 1 << 11
TYPED_BUFFERS: Final = 1 << 12
WRAPPING_ARITHMETIC: Final = 1 << 13
WGSL_MEANING: Final = (1 << 14) - 1
# For the native dialects.
WORD_BIT_FUNCTIONS: Final = 1 << 14
ORDERLY_RAY_QUERIES: Final = 1 << 15
MATRICES_IN_BOUNDS: Final = 1 << 16

_MEANINGS: Final = {
    ZEROED_WORKGROUP: "workgroup memory starts as zero",
    STAGE_VALUES: "inputs and outputs are variables, with WebGPU's values",
    BOUNDED_LOOPS: "every loop ends",
    INDICES_IN_BOUNDS: "every index is in bounds",
    TEXELS_IN_BOUNDS: "every texel address is in bounds",
    HELPERS_STORE_NOTHING: "a discarded invocation runs on, and stores nothing",
    DEFINED_DIVISION: "no division is by zero or overflows, and no shift is too long",
    CLAMPED_EDGES: "sampling that clamps to the edge does so itself",
    CLAMPED_BIAS: "a sample's bias is in range",
    DEFINED_BUILTINS: "the built-ins that remain are defined for their arguments",
    SATURATING_CONVERSIONS: "a float that becomes an integer is in its range",
    UNTOUCHED_PADDING: "no store touches a buffer's padding",
    TYPED_BUFFERS: "each buffer has a type that the target lays out as WGSL does",
    WRAPPING_ARITHMETIC: "no signed arithmetic overflows",
    WORD_BIT_FUNCTIONS: "functions on bits take 32 of them",
    ORDERLY_RAY_QUERIES: "no ray query is called out of turn",
    MATRICES_IN_BOUNDS: "every cooperative matrix lies within its array",
}


def native_needs(shader: Shader) -> i64:
    """What a shader needs beyond `WGSL_MEANING`, for the extensions that it enables."""
    needs: i64 = 0
    if extensions.INT64 in shader.extensions or extensions.INT16 in shader.extensions:
        needs |= WORD_BIT_FUNCTIONS
    if extensions.RAY_QUERY in shader.extensions:
        needs |= ORDERLY_RAY_QUERIES
    if shader.may_have_matrices():
        needs |= MATRICES_IN_BOUNDS
    return needs


def require(shader: Shader, needs: i64) -> None:
    """For a writer. To fail is a fault in its target's list of passes, never in the shader."""
    if shader.extensions:
        needs |= native_needs(shader)
    missing = needs & ~shader.established
    if missing:
        meanings = [meaning for bit, meaning in _MEANINGS.items() if bit & missing]
        raise AssertionError("no pass has established that " + "; that ".join(meanings))
