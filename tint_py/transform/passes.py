"""The passes, in order."""

from __future__ import annotations

from collections.abc import Callable

from tint_py.core.annotations import Final
from tint_py.core.language import extensions
from tint_py.core.options import Options
from tint_py.ir.nodes import Shader
from tint_py.transform.bound_loops import BoundLoops
from tint_py.transform.builtin_polyfills import BuiltinPolyfills
from tint_py.transform.byte_buffers import ByteBuffers
from tint_py.transform.constant_vectors import ConstantVectors
from tint_py.transform.conversions import Conversions
from tint_py.transform.counted_loops import find_counted_loops
from tint_py.transform.demote_to_helper import DemoteToHelper
from tint_py.transform.entry_points import wrap_entry_points
from tint_py.transform.image_operations import ImageOperations
from tint_py.transform.integer_arithmetic import IntegerArithmetic
from tint_py.transform.merge_returns import merge_returns
from tint_py.transform.operand_shapes import OperandShapes
from tint_py.transform.remap_bindings import remap_bindings
from tint_py.transform.rewriter import Chain, Rewrite, rewrite_shader
from tint_py.transform.robust_access import RobustAccess
from tint_py.transform.robust_textures import RobustTextures
from tint_py.transform.split_composites import SplitComposites
from tint_py.transform.workarounds.table import EARLY, LATE, chosen
from tint_py.transform.zero_workgroup_memory import zero_workgroup_memory

# Rewrites of single instructions share one walk. What one emits is seen only by those after it.
REWRITES: Final[list[type[Rewrite]]] = [
    # A loop that never ends is undefined, which lets a driver delete the checks around it.
    BoundLoops,
    # Out-of-bounds indices and texel addresses are undefined.
    RobustAccess,
    RobustTextures,
    # Vulkan 1.1 can only kill an invocation, which would spoil its neighbours' derivatives.
    DemoteToHelper,
    # Integer division and shifts are undefined for operands that WGSL gives a result for.
    IntegerArithmetic,
    # SPIR-V's image instructions take and return other shapes than WGSL's texture functions.
    ImageOperations,
    # Some built-ins have no instruction, or one that is undefined at the edges.
    BuiltinPolyfills,
    # Floats must saturate on the way to integers, and SPIR-V does not convert bools or matrices.
    Conversions,
    # SPIR-V does not mix scalars with vectors, or add matrices.
    OperandShapes,
    # A buffer's laid-out types differ from those of values, and stores must not touch padding.
    SplitComposites,
    # Vulkan has no untyped memory, and allows fewer uniform layouts than WGSL.
    ByteBuffers,
    # wgpu makes an invalid module of a vector that is built from constant ones.
    ConstantVectors,
]


_CHAINS: Final[dict[tuple[object, ...], Chain]] = {}


def rewrite_instructions(shader: Shader, options: Options) -> None:
    """What WGSL's semantics need, between the workarounds for drivers."""
    native, vendors = _native_rewrites(shader) if shader.extensions else [], options.workarounds
    key = (*native, *vendors)
    if key not in _CHAINS:
        _CHAINS[key] = Chain(native + chosen(EARLY, vendors) + REWRITES + chosen(LATE, vendors))
    rewrite_shader(shader, options, _CHAINS[key])


def _native_rewrites(shader: Shader) -> list[type[Rewrite]]:
    """These come first, and are imported only for a shader that may need them."""
    rewrites: list[type[Rewrite]] = []
    if extensions.INT64 in shader.extensions or extensions.INT16 in shader.extensions:
        # Vulkan has the functions on bits only for 32 of them.
        from tint_py.transform.bit_functions import BitFunctions

        rewrites.append(BitFunctions)
    if extensions.RAY_QUERY in shader.extensions:
        # Almost any call of a ray query out of turn is undefined.
        from tint_py.transform.ray_queries import RayQueries

        rewrites.append(RayQueries)
    if shader.may_have_matrices():
        # A matrix that reaches past its array is undefined.
        from tint_py.transform.robust_matrices import RobustMatrices

        rewrites.append(RobustMatrices)
    return rewrites


PASSES: Final[list[tuple[str, Callable[[Shader, Options], None]]]] = [
    # Some hosts have fixed descriptor sets.
    ("remap_bindings", remap_bindings),
    # Loops that plainly end need no bound, and their counters need no bounds checks.
    ("find_counted_loops", find_counted_loops),
    # WGSL's workgroup memory starts as zero; Vulkan's starts undefined.
    ("zero_workgroup_memory", zero_workgroup_memory),
    # Invocations that return early must reconverge before the caller's collective operations.
    ("merge_returns", merge_returns),
    # SPIR-V's entry points have no parameters or results, only input and output variables.
    ("wrap_entry_points", wrap_entry_points),
    ("rewrite_instructions", rewrite_instructions),
]
