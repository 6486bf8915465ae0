"""The order of rewrites that the three languages share."""

from __future__ import annotations

from tint_py.transform.existing_lanes import ExistingLanes
from tint_py.transform.meaning.counted_loops import find_counted_loops
from tint_py.transform.meaning.integer_arithmetic import IntegerArithmetic
from tint_py.transform.meaning.robust_textures import RobustTextures
from tint_py.transform.meaning.saturating_conversions import SaturatingConversions
from tint_py.transform.meaning.texture_functions import BiasRange, ClampToEdge
from tint_py.transform.meaning.zero_workgroup_memory import zero_workgroup_memory
from tint_py.transform.rewriter import Rewrite
from tint_py.transform.target import Pass, Target
from tint_py.transform.text.layouts import bind_immediates
from tint_py.transform.text.operands import PlainOperands
from tint_py.transform.text.statements import (
    BoundLoopsAfterTests,
    ConstantTables,
    ContinueAfterSwitch,
    NamedBounds,
    UnsignedUntilNamed,
)

Rewrites = list[type[Rewrite]]


def text_target(
    *,
    refuse: Pass,
    passes: list[Pass],
    discard: type[Rewrite],
    functions: Rewrites,
    memory: Rewrites,
    last: Rewrites,
) -> Target:
    """Each argument is a language's own part.

    Args:
        refuse: Raises for what the language cannot say.
        passes: Marks the buffers that are read by offset, and wraps the entry point.
        discard: Makes a discarded invocation a helper.
        functions: Reshapes texture calls, and expands built-ins.
        memory: Splits composites, and reaches memory by offset.
        last: Sees every instruction in its final form.
    """
    rewrites: Rewrites = [
        ConstantTables,
        # A loop that never ends is undefined, which lets a compiler delete the checks around it.
        BoundLoopsAfterTests,
        ContinueAfterSwitch,
        # Out-of-bounds indices and texel addresses are undefined.
        NamedBounds,
        RobustTextures,
        discard,
        # So are integer division and shifts, for operands that WGSL gives a result for.
        IntegerArithmetic,
        ClampToEdge,
        BiasRange,
        # A lane that does not exist gives a value that may defeat a bounds check.
        ExistingLanes,
        *functions,
        # It is undefined to convert a float that does not fit in the integer.
        SaturatingConversions,
        PlainOperands,
        *memory,
        # Signed overflow is undefined.
        UnsignedUntilNamed,
        *last,
    ]
    shared: list[Pass] = [refuse, bind_immediates, find_counted_loops, zero_workgroup_memory]
    return Target(shared + passes, lambda vendors: rewrites)
