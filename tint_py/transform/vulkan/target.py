"""The passes for Vulkan, in order."""

from __future__ import annotations

from tint_py.core.annotations import ClassVar, Final
from tint_py.core.builtins.function_table import Builtin
from tint_py.core.options import Vendor
from tint_py.transform.image_operations import ImageOperations
from tint_py.transform.meaning.bound_loops import BoundLoops
from tint_py.transform.meaning.builtin_polyfills import (
    POLYFILLS,
    BuiltinPolyfills,
    Polyfill,
    subjects_of,
)
from tint_py.transform.meaning.byte_buffers import ByteBuffers
from tint_py.transform.meaning.counted_loops import find_counted_loops
from tint_py.transform.meaning.demote_to_helper import DemoteToHelper
from tint_py.transform.meaning.integer_arithmetic import IntegerArithmetic
from tint_py.transform.meaning.robust_access import RobustAccess
from tint_py.transform.meaning.robust_textures import RobustTextures
from tint_py.transform.meaning.saturating_conversions import SaturatingConversions
from tint_py.transform.meaning.split_composites import SplitComposites
from tint_py.transform.meaning.texture_functions import BiasRange, ClampToEdge
from tint_py.transform.meaning.unsigned_arithmetic import UnsignedArithmetic
from tint_py.transform.meaning.zero_workgroup_memory import zero_workgroup_memory
from tint_py.transform.remap_bindings import remap_bindings
from tint_py.transform.rewriter import Rewrite, Subjects
from tint_py.transform.target import Pass, Target
from tint_py.transform.vulkan.constant_vectors import ConstantVectors
from tint_py.transform.vulkan.conversions import Conversions
from tint_py.transform.vulkan.entry_points import wrap_entry_points
from tint_py.transform.vulkan.merge_returns import merge_returns
from tint_py.transform.vulkan.operand_shapes import OperandShapes
from tint_py.transform.vulkan.uniform_layouts import mark_irregular_uniforms
from tint_py.transform.vulkan.workarounds.table import EARLY, LAST, LATE, chosen


class VulkanBuiltins(BuiltinPolyfills):
    EXPANDED: ClassVar[dict[Builtin, Polyfill]] = POLYFILLS
    WANTS: ClassVar[Subjects] = subjects_of(POLYFILLS)


_PASSES: Final[list[Pass]] = [
    # Some hosts have fixed descriptor sets.
    remap_bindings,
    # Vulkan 1.1 allows fewer uniform layouts than WGSL.
    mark_irregular_uniforms,
    # Loops that plainly end need no bound, and their counters need no bounds checks.
    find_counted_loops,
    # WGSL's workgroup memory starts as zero; Vulkan's starts undefined.
    zero_workgroup_memory,
    # Invocations that return early must reconverge before the caller's collective operations.
    merge_returns,
    # SPIR-V's entry points have no parameters or results, only input and output variables.
    wrap_entry_points,
]

_REWRITES: Final[list[type[Rewrite]]] = [
    # A loop that never ends is undefined, which lets a driver delete the checks around it.
    BoundLoops,
    # Out-of-bounds indices and texel addresses are undefined.
    RobustAccess,
    RobustTextures,
    # Vulkan 1.1 can only kill an invocation, which would spoil its neighbours' derivatives.
    DemoteToHelper,
    # Integer division and shifts are undefined for operands that WGSL gives a result for.
    IntegerArithmetic,
    # No instruction keeps a sample half a texel from the edge.
    ClampToEdge,
    # SPIR-V's image instructions take and return other shapes than WGSL's texture functions.
    ImageOperations,
    # Devices differ in how far a bias may go.
    BiasRange,
    # Some built-ins have no instruction, or one that is undefined at the edges.
    VulkanBuiltins,
    # A float that does not fit in an integer converts to any value.
    SaturatingConversions,
    # SPIR-V does not convert bools or matrices.
    Conversions,
    # SPIR-V does not mix scalars with vectors, or add matrices.
    OperandShapes,
    # A buffer's laid-out types differ from those of values, and stores must not touch padding.
    SplitComposites,
    # Vulkan has no untyped memory, and the marked uniforms cannot keep their types.
    ByteBuffers,
    # wgpu makes an invalid module of a vector that is built from constant ones.
    ConstantVectors,
]


def _rewrites(vendors: list[Vendor]) -> list[type[Rewrite]]:
    return [
        *chosen(EARLY, vendors),
        *_REWRITES,
        *chosen(LATE, vendors),
        # SPIR-V's signed arithmetic wraps, but Intel and NVIDIA assume that it never needs to.
        UnsignedArithmetic,
        *chosen(LAST, vendors),
    ]


VULKAN: Final = Target(_PASSES, _rewrites)
