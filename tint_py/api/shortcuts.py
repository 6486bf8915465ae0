"""Functions that load a shader and do one thing with it. Each takes the keywords of `load`."""

from __future__ import annotations

import os
from collections.abc import Iterable

from tint_py.api.files import has_host_suffix
from tint_py.api.loading import Includes, TextOrPath, load
from tint_py.api.module import Module
from tint_py.api.steps import Overrides
from tint_py.core.annotations import TYPE_CHECKING, Any, Literal
from tint_py.core.diagnostics.diagnostic import Diagnostic
from tint_py.core.options import Remapping

if TYPE_CHECKING:
    from typing import Unpack

    from tint_py.api.loading import LoadKeywords
    from tint_py.inspector.reflection import Reflection


def compile(
    source: TextOrPath,
    *,
    filename: str = "<source>",
    includes: Includes = (),
    entry_point: str | None = None,
    overrides: Overrides | None = None,
    parser: str = "generated",
    disable_robustness: bool = False,
    disable_workgroup_init: bool = False,
    disable_loop_bounding: bool = False,
    use_storage_input_output_16: bool = False,
    spirv_version: str | None = None,
    remap_bindings: Remapping | None = None,
    flip_y: bool = False,
    rename_all: bool = False,
    debug_info: bool = False,
    workarounds: Iterable[str] = "all",
    **loading: Unpack[LoadKeywords],
) -> Module:
    """Compile WGSL to SPIR-V for Vulkan 1.1: `load`, then `Program.compile`.

    Args:
        source: The shader's text, a SPIR-V module's bytes, or the `Path` of either's file.
        filename: Its name in diagnostics.
        includes: More WGSL for the same program, by file name.
        entry_point: The one entry point to keep. By default the module has them all.
        overrides: Values for `override` declarations, by name or by `@id`.
        parser: "generated", or "tatsu" for the slow reference engine.
        disable_robustness: Leave out the bounds checks on indices and texel addresses.
        disable_workgroup_init: Do not zero workgroup memory.
        disable_loop_bounding: Do not give an end to loops that might have none.
        use_storage_input_output_16: Pass f16 between stages as it is, rather than as f32.
        spirv_version: "1.3" or "1.4". By default, the least that the shader needs.
        remap_bindings: A `(set, binding)` for each `(group, binding)` that should move.
        flip_y: Negate the y of each vertex position.
        rename_all: Leave out all names but those of entry points.
        debug_info: Embed the source and line numbers.
        workarounds: The vendors whose drivers' faults to avoid, or "all" or "none".
        loading: The other keywords of `load`, such as WESL's `features`.

    Raises:
        CompileError: The shader, or the pipeline that these arguments describe, is not valid.
    """
    program = load(
        source, filename=filename, includes=includes, parser=parser, overrides=overrides, **loading
    )
    return program.compile(
        entry_point=entry_point,
        overrides=overrides,
        disable_robustness=disable_robustness,
        disable_workgroup_init=disable_workgroup_init,
        disable_loop_bounding=disable_loop_bounding,
        use_storage_input_output_16=use_storage_input_output_16,
        flip_y=flip_y,
        rename_all=rename_all,
        debug_info=debug_info,
        spirv_version=spirv_version,
        remap_bindings=remap_bindings,
        workarounds=workarounds,
    )


def validate(
    source: TextOrPath,
    *,
    filename: str = "<source>",
    includes: Includes = (),
    parser: str = "generated",
    **loading: Unpack[LoadKeywords],
) -> list[Diagnostic]:
    """Give `createShaderModule`'s verdict: return the warnings, or raise `CompileError`.

    The shader needs no entry point and no override values. The `Path` of a file such as `app.ts`
    stands for the shaders in its strings.
    """
    if isinstance(source, os.PathLike) and has_host_suffix(path := os.fspath(source)):
        from tint_py.api.strings import validate_strings

        return validate_strings(path, includes=dict(includes), parser=parser, **loading)
    return load(source, filename=filename, includes=includes, parser=parser, **loading).warnings


def reflect(
    source: TextOrPath,
    *,
    filename: str = "<source>",
    includes: Includes = (),
    entry_point: str | None = None,
    overrides: Overrides | None = None,
    parser: str = "generated",
    remap_bindings: Remapping | None = None,
    **loading: Unpack[LoadKeywords],
) -> Reflection:
    """Describe a shader's entry points, bindings, types, overrides and constants.

    The arguments are those of `compile`. Overrides need no values: what depends on a missing one
    is None. With `entry_point`, the bindings and overrides are only those that it uses.

    Raises:
        CompileError: The shader is not valid, or an argument does not fit it.
    """
    program = load(
        source, filename=filename, includes=includes, parser=parser, overrides=overrides, **loading
    )
    return program.reflect(
        entry_point=entry_point, overrides=overrides, remap_bindings=remap_bindings
    )


def dump(
    source: TextOrPath,
    form: Literal["ast", "ir", "passes"],
    *,
    filename: str = "<source>",
    includes: Includes = (),
    entry_point: str | None = None,
    overrides: Overrides | None = None,
    parser: str = "generated",
    **options: Any,
) -> str:
    """Print the resolved tree, the final IR, or the IR after lowering and each walk over it.

    The keywords are those of `compile`. The text may change between releases.
    """
    loading = {key: options.pop(key) for key in options.keys() & (load.__kwdefaults__ or {}).keys()}
    program = load(
        source, filename=filename, includes=includes, parser=parser, overrides=overrides, **loading
    )
    return program.dump(form, entry_point=entry_point, overrides=overrides, **options)
