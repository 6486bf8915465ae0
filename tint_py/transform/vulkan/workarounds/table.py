"""Every pattern that the compiler avoids only because some driver, or wgpu, gets it wrong.

None changes a result that WGSL defines. To retire one, delete its row and its rewrite. A hash in
a source is a commit of google/dawn, and a bare number is an entry in Chromium's bug tracker.
`docs/drivers.md` repeats the table, and a test holds it to this one.
"""

from __future__ import annotations

from tint_py.core.annotations import Final
from tint_py.core.options import AMD, ARM, IMAGINATION, INTEL, QUALCOMM, SAMSUNG, Vendor
from tint_py.transform.existing_lanes import ExistingLanes
from tint_py.transform.rewriter import Rewrite
from tint_py.transform.vulkan.workarounds import accesses, floats, integers, subgroups, switches


class Workaround:
    """One with no `vendor` is always on. One with no `rewrite` is a choice made in `made_in`."""

    def __init__(
        self,
        name: str,
        pattern: str,
        harm: str,
        source: str,
        rewrite: type[Rewrite] | None = None,
        vendor: Vendor | None = None,
        made_in: str = "",
    ) -> None:
        self.name = name
        self.pattern = pattern
        self.harm = harm
        self.source = source
        self.rewrite = rewrite
        self.vendor = vendor
        self.made_in = made_in


_CHOICES: Final = [
    Workaround(
        "count_down",
        "A loop's bound that counts up from 0",
        "Hangs Intel UHD",
        "d7aefad27b",
        made_in="transform/meaning/bound_loops.py",
    ),
    Workaround(
        "unique_names",
        "An input and an output with one `OpName`",
        "Adreno refuses the module",
        "d66eeb7758",
        made_in="writer/spirv/variables.py",
    ),
    Workaround(
        "nan_min_max",
        "`FMin` and `FMax`",
        "`max(NaN, 0)` may differ from Chrome's",
        "Tint's output",
        made_in="writer/spirv/builtins.py",
    ),
    Workaround(
        "sparing_coherent",
        "`Coherent` on all writable storage",
        "May bypass caches, and a default wgpu device refuses it",
        "wgpu 0.33",
        made_in="writer/spirv/module.py",
    ),
    Workaround(
        "bare_default",
        "An `OpSwitch` literal that targets the default block",
        "wgpu runs the wrong case",
        "wgpu 0.33",
        made_in="writer/spirv/functions.py",
    ),
    Workaround(
        "constant_culling",
        "A computed value stored to `CullPrimitiveEXT`",
        "Lavapipe aborts, on glslang's modules too",
        "Mesa 26.2",
        made_in="transform/meaning/mesh_stages.py",
    ),
]

# These run before WGSL's built-ins are expanded, and so may use any of them.
EARLY: Final = [
    Workaround(
        "normalized_bytes",
        "`pack4x8snorm`, `pack4x8unorm` and their inverses",
        "Wrong results",
        "379551588",
        floats.NormalizedBytes,
        ARM,
    ),
]

# These run after the rewrites, in this order, and so cover our own expansions and checks too.
LATE: Final = [
    Workaround(
        "immediate_indices",
        "A run-time index into `var<immediate>`",
        "AMD's RADV reads element 0",
        "17a8316c7c, wgpu#8612",
        accesses.ImmediateIndices,
    ),
    Workaround(
        "uniform_matrices",
        "A `matCx3` loaded from a uniform as a matrix",
        "Wrong values on Adreno",
        "75aff43b7d",
        accesses.UniformMatrices,
    ),
    Workaround(
        "uniform_components",
        "A pointer to a component of a uniform vector",
        "Wrong values on Adreno",
        "b02e4e3fb3",
        accesses.UniformComponents,
    ),
    Workaround(
        "matrix_arguments",
        "An argument that holds a matrix",
        "Miscompiled",
        "tint:2045",
        accesses.MatrixArguments,
        QUALCOMM,
    ),
    Workaround(
        "workgroup_atomic_stores",
        "`atomicStore` to workgroup memory",
        "Miscompiled",
        "487773864",
        accesses.WorkgroupAtomicStores,
        SAMSUNG,
    ),
    Workaround(
        "switches_as_ifs",
        "`switch`",
        "Fails, as when its selectors are widely spread",
        "443906252",
        switches.SwitchesAsIfs,
        IMAGINATION,
    ),
    Workaround(
        "nested_reductions",
        "`subgroupMin` or `subgroupMax` of another one",
        "Crashes on Windows",
        "508265321",
        subgroups.NestedReductions,
        AMD,
    ),
    Workaround(
        "existing_lanes",
        "A shuffle or broadcast from a lane that may not exist",
        "Gives poison, which defeats bounds checks",
        "c50a11059c",
        ExistingLanes,
    ),
    Workaround(
        "scalar_quantize",
        "`OpQuantizeToF16` on a vector",
        "Crashes NVIDIA on Linux",
        "21d23ec234",
        floats.ScalarQuantize,
    ),
    Workaround(
        "sign_bits",
        "Float `abs` and negation, and scalar `length` and `distance`",
        "Miscompiled by Mesa before 25.3",
        "448294721",
        floats.SignBits,
        AMD,
    ),
    Workaround(
        "half_saturate",
        "`saturate` of an `f16` vector",
        "Miscompiled by Mesa",
        "448873316",
        floats.HalfSaturate,
        INTEL,
    ),
]

# These also cover what unsigned arithmetic emits.
LAST: Final = [
    Workaround(
        "scalar_min_max",
        "`min`, `max` and `clamp` of vectors",
        "One NaN spoils the other components",
        "407109052",
        floats.ScalarMinMax,
        QUALCOMM,
    ),
    Workaround(
        "unsigned_zero_test",
        "Unsigned `x == 0`",
        "Miscompiled",
        "543420711",
        integers.UnsignedZeroTest,
        SAMSUNG,
    ),
    Workaround(
        "bool_vector_logic",
        "`OpLogicalAnd` and `OpLogicalOr` on vectors",
        "wgpu refuses the module",
        "wgpu 0.33",
        integers.BoolVectorLogic,
    ),
]

WORKAROUNDS: Final = _CHOICES + EARLY + LATE + LAST


def chosen(rows: list[Workaround], vendors: list[Vendor]) -> list[type[Rewrite]]:
    """The rewrites of the rows that are always on, and of those for these vendors."""
    return [
        row.rewrite
        for row in rows
        if row.rewrite is not None and (row.vendor is None or row.vendor in vendors)
    ]
