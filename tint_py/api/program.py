"""A checked shader, and all that can be made from it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from tint_py.api import steps
from tint_py.api.module import Module
from tint_py.api.steps import Overrides, diagnosed, override_values
from tint_py.core.annotations import TYPE_CHECKING, Any, Literal, TypeVar
from tint_py.core.diagnostics.diagnostic import Diagnostic
from tint_py.core.diagnostics.problems import Span
from tint_py.core.diagnostics.sources import Sources
from tint_py.core.options import (
    KEYWORDS,
    Options,
    Remapping,
    Slot,
    checked_remapping,
    is_on,
)
from tint_py.ir.nodes import Shader
from tint_py.resolver.program import CheckedProgram

if TYPE_CHECKING:
    from pathlib import Path

    from tint_py.api.running.frames import Frame
    from tint_py.api.running.instruments import Places
    from tint_py.api.running.runner import Run, Runner
    from tint_py.inspector.reflection import Reflection
    from tint_py.writer.text.source import ShaderSource
    from tint_py.writer.wgsl.write import WrittenWgsl

T = TypeVar("T")


class Program:
    """A valid shader, as `load` returns it.

    It never changes: its methods can be called in any order, many times, and from any thread.
    """

    # Each method imports what only it needs, so that a plain compile starts quickly.

    def __init__(
        self, checked: CheckedProgram, sources: Sources, files: list[str], features: dict[str, bool]
    ) -> None:
        self._features = features
        self._checked = checked
        self._sources = sources
        self._files = files

    def __repr__(self) -> str:
        return f"<tint_py.Program {self._sources.main.name!r}>"

    def __reduce__(self) -> str:
        # Types and other table rows are compared by identity, which a copy would lose.
        raise TypeError("a Program cannot be pickled or copied: load the shader again")

    @property
    def warnings(self) -> list[Diagnostic]:
        """The diagnostics that did not stop it from loading."""
        return self._sources.diagnose(self._checked.warnings)

    @property
    def files(self) -> list[Path]:
        """Every file that `load` read."""
        from pathlib import Path

        return [Path(file) for file in self._files]

    @property
    def features(self) -> dict[str, bool]:
        """Each feature that an `@if` tested, with its value."""
        return dict(self._features)

    @property
    def entry_points(self) -> list[str]:
        """Their names, in the order of the source."""
        return [entry.name.text for entry in sorted(self._checked.entry_points, key=_start)]

    @property
    def has_overrides(self) -> bool:
        return bool(self._checked.overrides)

    def mentions(self, name: str) -> bool:
        """Whether a file that was read has this name, even in code that a condition removed."""
        return self._sources.mention(name)

    def compile(
        self,
        *,
        entry_point: str | None = None,
        overrides: Overrides | None = None,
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
    ) -> Module:
        """Compile to SPIR-V for Vulkan 1.1.

        Args:
            entry_point: The one entry point to keep. By default the module has them all.
            overrides: Values for `override` declarations, by name or by `@id`.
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

        Raises:
            CompileError: The pipeline that these arguments describe is not valid.
        """
        options = Options(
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
        return steps.compiled(self._checked, self._sources, entry_point, overrides, options)

    def msl(
        self,
        entry_point: str | None = None,
        overrides: Overrides | None = None,
        version: str | None = None,
        *,
        slots: Mapping[Slot, int] | None = None,
        **options: Any,
    ) -> ShaderSource:
        """Write one entry point in Metal Shading Language.

        Args:
            entry_point: Needed if the shader has several.
            overrides: Values for `override` declarations, by name or by `@id`.
            version: "2.3" or later. By default, the least that the shader needs.
            slots: An index for each `(group, binding)` that must have a certain one.
            options: Those of `compile`, but for `spirv_version`, `debug_info` and `workarounds`.

        Raises:
            CompileError: The pipeline is not valid, or the language cannot say it.
        """
        return steps.written(
            self._checked, self._sources, "msl", version, entry_point, overrides, slots, options
        )

    def hlsl(
        self,
        entry_point: str | None = None,
        overrides: Overrides | None = None,
        version: str | None = None,
        *,
        slots: Mapping[Slot, int] | None = None,
        vertex: str | None = None,
        **options: Any,
    ) -> ShaderSource:
        """Write one entry point in HLSL, for DXC. The other arguments are those of `msl`.

        Args:
            version: The shader model, "6.0" or later.
            vertex: The stage that a fragment stage is to link with, if several would fit.
        """
        program, sources = self._checked, self._sources
        return steps.written(
            program, sources, "hlsl", version, entry_point, overrides, slots, options, vertex
        )

    def glsl(
        self,
        entry_point: str | None = None,
        overrides: Overrides | None = None,
        version: str | None = None,
        *,
        slots: Mapping[Slot, int] | None = None,
        **options: Any,
    ) -> ShaderSource:
        """Write one entry point in GLSL. The other arguments are those of `msl`.

        Args:
            version: "300 es", "310 es", "320 es", or "330" to "460". By default, the least of ES
                that the entry point needs.
        """
        return steps.written(
            self._checked, self._sources, "glsl", version, entry_point, overrides, slots, options
        )

    def reflect(
        self,
        *,
        entry_point: str | None = None,
        overrides: Overrides | None = None,
        remap_bindings: Remapping | None = None,
    ) -> Reflection:
        """Describe the entry points, bindings, types, overrides and constants.

        The arguments are those of `compile`. Overrides need no values: what depends on a missing
        one is None. With `entry_point`, the bindings and overrides are only those that it uses.

        Raises:
            CompileError: An argument does not fit the shader.
        """
        from tint_py.inspector.describe import describe

        values, moves = override_values(overrides), checked_remapping(remap_bindings)
        return self._diagnosed(
            lambda: describe(self._checked, self._sources, entry_point, values, moves)
        )

    def wgsl(
        self,
        *,
        minify: bool = False,
        entry_point: str | None = None,
        overrides: Overrides | None = None,
        remap_bindings: Remapping | None = None,
        flip_y: bool = False,
    ) -> WrittenWgsl:
        """Print the program as one WGSL file, with a source map.

        Args:
            minify: Make it as short as it can be. Names that a host depends on stay.
            entry_point: Keep only what this entry point reaches.
            overrides: Values to fix overrides to, by name or by `@id`. Others stay overrides.
            remap_bindings: A new `(group, binding)` for each that should move.
            flip_y: Negate the y of each vertex position.
        Raises:
            CompileError: An argument does not fit the shader.
        """
        from tint_py.writer.wgsl.write import write_wgsl

        is_minified, values = is_on("minify", minify), override_values(overrides)
        program, sources = self._checked, self._sources
        options = Options(remap_bindings=remap_bindings, flip_y=flip_y)
        return self._diagnosed(
            lambda: write_wgsl(program, sources, is_minified, entry_point, values, options)
        )

    def typescript(
        self,
        *,
        minify: bool = False,
        entry_point: str | None = None,
        overrides: Overrides | None = None,
        remap_bindings: Remapping | None = None,
        flip_y: bool = False,
        glsl_version: str | None = None,
    ) -> str:
        """A TypeScript module with the WGSL, its layouts and a typed way to fill each structure.

        With a `glsl_version`, it also has each vertex and fragment stage in GLSL, for WebGL 2.
        The other arguments are those of `wgsl`.
        """
        from tint_py.core.diagnostics.allowance import text_allowance
        from tint_py.inspector.typescript import typescript_module

        chosen: dict[str, Any] = {"entry_point": entry_point, "overrides": overrides}
        written = self.wgsl(minify=minify, remap_bindings=remap_bindings, flip_y=flip_y, **chosen)
        reflection = self.reflect(remap_bindings=remap_bindings, **chosen)
        code, settable, length = written.text, written.overrides, self._sources.length
        stages: dict[str, dict[str, Any]] = {}
        for name, entry in reflection.entry_points.items() if glsl_version else ():
            if entry.stage != "compute":
                from tint_py.api.text import as_remapped, without_layout

                source = self.glsl(name, overrides, glsl_version, flip_y=flip_y, rename_all=minify)
                source = as_remapped(source, checked_remapping(remap_bindings))
                text = without_layout(source.text) if minify else source.text
                stages[name] = {"code": text} | source.to_dict()
        return self._diagnosed(
            lambda: typescript_module(reflection, code, settable, text_allowance(length), stages)
        )

    def run(
        self,
        bindings: Mapping[Any, Any] | None = None,
        *,
        workgroups: int | Iterable[int] = (1, 1, 1),
        entry_point: str | None = None,
        overrides: Overrides | None = None,
        subgroup_size: int | None = None,
        checks: bool = True,
        trace: int | Iterable[int] | None = None,
        trace_only: Places = None,
        probe: Places = None,
        profile: bool = False,
        progress: Callable[[int, int], None] | None = None,
        ignore: Iterable[str] = (),
        find: Iterable[str] = (),
        max_work: float | None = None,
        limits: Mapping[str, int] | None = None,
        device: Any = None,
    ) -> Run:
        """Run a compute entry point on NumPy arrays, and write into them.

        Args:
            bindings: An array for each resource, by name or by `(group, binding)`.
            workgroups: How many to dispatch, in up to three dimensions.
            entry_point: Needed if the shader has several compute entry points.
            overrides: Values for `override` declarations, by name or by `@id`.
            subgroup_size: By default that of `@subgroup_size`; or else 32, with 4 and 128 checked.
            checks: False ignores every finding but "work".
            trace: The global id of one invocation whose steps to record.
            trace_only: The functions or lines to keep of the trace, such as "blur" or "20-30".
            probe: Names or lines, such as "before" or "scan.wgsl:23", whose values to gather.
            profile: Count what each line does.
            progress: Called now and then with the workgroups that are done, and their total.
            ignore: The codes of findings not to look for, such as "bounds".
            find: Those of findings that are looked for only on request: "unwritten".
            max_work: The allowance for what is not a counted loop, in about seconds. By default 10.
            limits: A device's, as for `Reflection.check_limits`. To pass one is then an error.
            device: "auto" or a `wgpu.GPUDevice`, to run there and not in the simulator.

        Raises:
            RunError: A check found a fault. The arrays hold what the run left in them.
            CompileError: The pipeline is not valid, or is not simulated, or the device refuses it.
        """
        from tint_py.api.running.instruments import Wishes

        runner = self._runner(overrides, checks, ignore, find, max_work, limits)
        wishes = Wishes(trace, trace_only, probe, is_on("profile", profile))
        if device is None:
            return runner.run(bindings, workgroups, entry_point, subgroup_size, wishes, progress)
        from tint_py.api.running.devices.computing import run

        _refuse_with_a_device(**wishes._asdict(), subgroup_size=subgroup_size)
        return run(runner, device, bindings, workgroups, entry_point)

    def draw(
        self,
        bindings: Mapping[Any, Any] | None = None,
        *,
        size: Iterable[int] | None = None,
        onto: Frame | None = None,
        vertices: Any = None,
        indices: Any = None,
        count: int | None = None,
        instances: int = 1,
        vertex: str | None = None,
        fragment: str | None = None,
        topology: str = "triangle-list",
        front_face: str = "ccw",
        cull: str | None = None,
        viewport: Iterable[float] | None = None,
        scissor: Iterable[int] | None = None,
        format: Any = None,
        clear: Any = None,
        blend: Any = None,
        blend_constant: Any = (0, 0, 0, 0),
        write_mask: Any = None,
        depth: bool | str = False,
        depth_write: bool | None = None,
        depth_bias: Mapping[str, float] | int | None = None,
        depth_clear: float | None = None,
        depth_format: str | None = None,
        unclipped_depth: bool = False,
        stencil: Mapping[str, Any] | None = None,
        stencil_reference: int = 0,
        stencil_clear: int | None = None,
        samples: int | None = None,
        sample_mask: int = 0xFFFF_FFFF,
        alpha_to_coverage: bool = False,
        overrides: Overrides | None = None,
        checks: bool = True,
        trace: Iterable[int] | None = None,
        trace_only: Places = None,
        probe: Places = None,
        profile: bool = False,
        progress: Callable[[int, int], None] | None = None,
        ignore: Iterable[str] = (),
        max_work: float | None = None,
        limits: Mapping[str, int] | None = None,
        device: Any = None,
    ) -> Frame:
        """Make one draw. With no vertex stage, the fragment stage fills the frame.

        Words and dictionaries are WebGPU's, as wgpu-py spells them. `format`, `clear`, `blend` and
        `write_mask` take one value for all targets, or a dict by location. The keywords that are
        not listed here, and the errors, are those of `run`.

        Args:
            size: The width and height.
            onto: An earlier frame to start from, with its size, formats and samples. It is copied.
            vertices: An array for each vertex input, by name or by location.
            indices: The vertices to draw. In a strip, the greatest uint16 or uint32 starts another.
            count: How many vertices or indices to draw. By default, all.
            instances: How many times to draw them.
            vertex: Needed if the shader has several vertex entry points.
            fragment: Likewise.
            topology: A "triangle-list" or "-strip", a "line-list" or "-strip", or a "point-list".
            front_face: "ccw" or "cw".
            cull: "front" or "back", to drop those faces.
            viewport: Its x, y, width and height, and perhaps its least and greatest depth.
            scissor: The x, y, width and height of the pixels that may change.
            format: Such as "rgba8unorm-srgb". By default, nothing is rounded or clamped.
            clear: The colour to start from. By default zeros, or what `onto` has.
            blend: "alpha", "premultiplied", "additive", or a dict of "color" and "alpha".
            blend_constant: The colour of the factor "constant".
            write_mask: The channels to write, as in "rgb", or as WebGPU's flags.
            depth: A comparison, such as "less-equal". True is "less".
            depth_write: False tests the depth and leaves it alone.
            depth_bias: A dict of "depth_bias", "depth_bias_slope_scale" and "depth_bias_clamp".
            depth_clear: The depth to start from. By default 1, or what `onto` has.
            depth_format: "depth32float", which is the default, "depth24plus" or "depth16unorm".
            unclipped_depth: Clamp the depth, and do not clip by it.
            stencil: A dict of "stencil_front", "stencil_back" and the masks; or one face for both.
            stencil_reference: The value that is compared, and that "replace" writes.
            stencil_clear: The stencil to start from. By default 0, or what `onto` has.
            samples: 1 or 4 for each pixel.
            sample_mask: A bit for each sample that may be drawn.
            alpha_to_coverage: Draw a share of the samples, by the alpha at location 0.
            trace: A pixel, whose fragments' steps, tests and blends to record.
            probe: As for `run`. A fragment's value gives a picture.
            progress: Called now and then with the percentage that is done, and 100.
        """
        keywords = dict(locals())  # There are too many of them to hand on one by one.
        from tint_py.api.running import drawing
        from tint_py.api.running.instruments import Wishes

        runner = self._runner(overrides, checks, ignore, (), max_work, limits)
        wishes = Wishes(trace, trace_only, probe, is_on("profile", profile))
        scene = drawing.scene_of(runner, bindings, keywords)
        if device is None:
            return drawing.draw(runner, scene, wishes, progress)
        from tint_py.api.running.devices.rendering import render

        _refuse_with_a_device(**wishes._asdict())
        return render(runner, device, scene)

    def call(
        self,
        name: str,
        /,
        *arguments: Any,
        bindings: Mapping[Any, Any] | None = None,
        overrides: Overrides | None = None,
        checks: bool = True,
        ignore: Iterable[str] = (),
        find: Iterable[str] = (),
        max_work: float | None = None,
    ) -> Any:
        """Run any function over whole arrays, which broadcast as in NumPy.

        Vectors and matrices are trailing axes, and structures are structured arrays. The keywords
        and the errors are those of `run`.
        """
        runner = self._runner(overrides, checks, ignore, find, max_work)
        return runner.call(name, arguments, bindings)

    def dump(
        self,
        form: Literal["ast", "ir", "passes"],
        *,
        entry_point: str | None = None,
        overrides: Overrides | None = None,
        **options: Any,
    ) -> str:
        """Print the resolved tree, the final IR, or the IR after lowering and each walk over it.

        The keywords are those of `compile`. The text may change between releases.
        """
        from tint_py.inspector.tree import print_tree
        from tint_py.ir.printer import print_shader

        if form not in ("ast", "ir", "passes"):
            raise ValueError(f"form must be 'ast', 'ir' or 'passes', not {form!r}")
        for keyword in options:
            if keyword not in KEYWORDS:
                raise TypeError(f"dump() got an unexpected keyword argument {keyword!r}")
        settings, values = Options(**options), override_values(overrides)

        def work() -> str:
            if form == "ast":
                return print_tree(self._checked, self._sources)
            texts: list[str] = []

            def observe(name: str, shader: Shader) -> None:
                if form == "passes":
                    texts.append(f"// After {name}\n{print_shader(shader)}")

            shader = steps.legalized(
                self._checked, self._sources, entry_point, values, settings, observe
            )
            return "\n".join(texts) or print_shader(shader)

        return self._diagnosed(work)

    def _runner(
        self,
        overrides: Overrides | None,
        checks: bool,
        ignore: Iterable[str],
        find: Iterable[str],
        max_work: float | None,
        limits: Mapping[str, int] | None = None,
    ) -> Runner:
        from tint_py.api.running.runner import Runner, checks_of

        wanted = checks_of(is_on("checks", checks), ignore, find, max_work)
        return Runner(self._checked, self._sources, override_values(overrides), wanted, limits)

    def _diagnosed(self, work: Callable[[], T]) -> T:
        return diagnosed(work, self._sources, self._checked.warnings)


def _start(declaration: Span) -> int:
    return declaration.start


def _refuse_with_a_device(**keywords: Any) -> None:
    for keyword, value in keywords.items():
        if value is not None and value is not False:
            raise ValueError(f"{keyword} is for the simulator, so it cannot go with device")
