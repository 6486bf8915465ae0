"""The table of what wgpu's compiler, naga, refuses in a valid shader.

When a new wgpu takes a construct, delete its row. `tests/resolver/test_wgpu_verdict.py` has a
shader for each, and `docs/dialects.md` lists them.
"""

from __future__ import annotations

from tint_py.core.annotations import Final

VERSION: Final = "wgpu 30"
MOST_IN_A_DIMENSION: Final = 16384  # Of a workgroup.
LARGEST_TYPE: Final = 0x7FFF_FFFF

# The built-ins that it cannot evaluate. Where no constant is needed, it calls them at run time.
_UNEVALUATED: Final = """
    bitcast determinant extractBits faceForward frexp insertBits ldexp mix modf quantizeToF16
    reflect refract smoothstep transpose pack2x16float pack2x16snorm pack2x16unorm pack4x8snorm
    pack4x8unorm pack4xI8 pack4xI8Clamp pack4xU8 pack4xU8Clamp unpack2x16float unpack2x16snorm
    unpack2x16unorm unpack4x8snorm unpack4x8unorm unpack4xI8 unpack4xU8
""".split()
# It gives these abstract results, which then cannot be called at run time either.
_STAYING_ABSTRACT: Final = "determinant mix smoothstep transpose".split()
_UNKNOWN_LANGUAGE_EXTENSIONS: Final = """
    unrestricted_pointer_parameters uniform_buffer_standard_layout subgroup_id subgroup_uniformity
    texture_and_sampler_let texture_formats_tier1 linear_indexing immediate_address_space
    fragment_depth buffer_view swizzle_assignment
""".split()

# By construct: what wgpu does not take, with `{}` for the name that was found, and what to write.
GAPS: Final[dict[str, tuple[str, str]]] = {
    # Directives
    "enable subgroups": (
        "'enable subgroups'",
        "delete it: wgpu has subgroups without it. For a browser, let the host put it back",
    ),
    "enable subgroup_size_control": (
        "'enable subgroup_size_control'",
        "read '@builtin(subgroup_size)', and work with any size",
    ),
    "enable atomic_vec2u_min_max": (
        "'enable atomic_vec2u_min_max'",
        "use 'atomicMin' or 'atomicMax' on an 'atomic<u64>'",
    ),
    **{
        f"requires {name}": (f"'requires {name}'", "delete it: the directive only documents")
        for name in _UNKNOWN_LANGUAGE_EXTENSIONS
    },
    "binding array with no directive": (
        "a binding array without its directive",
        "add 'enable wgpu_binding_array;' at the top of the shader",
    ),
    # Language extensions
    "swizzle_assignment": (
        "an assignment through a swizzle of several components",
        "assign the whole vector, as in 'c = vec4(c.rgb * 0.5, c.a)'",
    ),
    "uniform_buffer_standard_layout": (
        "a uniform in which {}",
        "arrays and structures there go by 16 bytes: use 'vec4f' elements or '@align(16)', or"
        " make it a 'storage' buffer",
    ),
    "linear_indexing": (
        "'@builtin({})'",
        "work it out from the id and the grid's size: 'id.x + size.x * (id.y + size.y * id.z)'",
    ),
    "fragment_depth": ("a mode on 'frag_depth'", "write '@builtin(frag_depth)'"),
    "buffer_view": ("the type 'buffer'", "declare the buffer with the type that is viewed"),
    "pointer to shared memory": (
        "a parameter that points to '{}' memory",
        "name the variable in the function, and pass an index or a value",
    ),
    # Declarations
    "16-bit immediate": ("16-bit numbers in immediate data", "pass them in 32 bits"),
    "last comma in var": ("the ',' in 'var<function,>'", "delete it"),
    "last comma in an attribute": ("a last ',' in '@{}'", "delete it"),
    "vast type": ("a type of over 2 GiB", "use a runtime-sized array"),
    "vast workgroup": (f"a workgroup size above {MOST_IN_A_DIMENSION}", "make it smaller"),
    "subgroup id in a grid": (
        "'@builtin({})' in a workgroup of more than one dimension",
        "give '@workgroup_size' one dimension",
    ),
    "implicitly flat": ("an integer with no '@interpolate(flat)'", "add the attribute"),
    "sampling per vertex": ("a sampling with 'per_vertex'", "write '@interpolate(per_vertex)'"),
    "bool payload": ("a payload of one 'bool'", "make it a 'u32'"),
    # Statements
    "filter on a statement": ("'@diagnostic' on a statement", "put it on the function"),
    "no final return": (
        "a function whose last statement is not a 'return'",
        "end it with a 'return', even one that is never reached",
    ),
    "hiding in continuing": (
        "a 'continuing' block that declares its loop's '{}' again",
        "choose another name",
    ),
    "bare atomic": ("an atomic that is used as a number", "use the atomic functions"),
    # Expressions
    "two minus signs": ("'--' in an expression", "put a space between the two signs"),
    "hexadecimal f16": ("a hexadecimal 'f16' literal", "write it in decimal"),
    "resizing bitcast": (
        "a 'bitcast' that changes the number of components",
        "go through 'pack2x16float' or 'unpack2x16float'",
    ),
    "call of subgroupElect": (
        "'subgroupElect'",
        "compare 'subgroup_invocation_id' with 'subgroupBroadcastFirst' of it",
    ),
    "signed lane": ("a lane of '{}' that is not a 'u32'", "write '1u', or 'u32(...)'"),
    "derivative of an integer": ("'{}' of an abstract integer", "write '1.0'"),
    "fault that is skipped": (
        "an expression that has no value, even where '&&' or '||' skips it",
        "give it operands that are valid either way, as in 'x / max(N, 1)'",
    ),
    "let with a bad value": (
        "{}, even by way of a 'let'",
        "make it a 'var', if this code never runs",
    ),
    **{
        f"constant {name}": (
            f"'{name}' in a const-expression",
            "write the value out, or compute it in a 'let' or a function",
        )
        for name in _UNEVALUATED
    },
    **{
        f"abstract {name}": (
            f"'{name}' of only abstract numbers",
            "give one of them a type, as in '1f'",
        )
        for name in _STAYING_ABSTRACT
    },
}
