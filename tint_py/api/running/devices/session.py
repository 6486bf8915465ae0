"""A wgpu device with what some entry points need, and a pipeline of them that it accepts."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

import wgpu

from tint_py.api import steps
from tint_py.api.running.devices.forms import SPIRV, forms_for
from tint_py.api.running.devices.zeroing import with_zeroing
from tint_py.api.running.runner import Runner
from tint_py.core.diagnostics.diagnostic import CompileError
from tint_py.core.diagnostics.problems import ERROR, Problem, abbreviate
from tint_py.core.options import Options
from tint_py.inspector import bind_groups
from tint_py.inspector.describe import describe
from tint_py.ir import nodes as ir
from tint_py.simulator.executing.survey import name_of
from tint_py.writer.wgsl.write import write_wgsl

# wgpu's features for those of WebGPU that it knows by other names.
_RENAMED = {
    "subgroups": "subgroup",
    "texture-formats-tier1": "texture-adapter-specific-format-features",
    "texture-formats-tier2": "texture-adapter-specific-format-features",
}
# Asked for if the adapter has them. Reflection cannot name them, since they depend on the arrays,
# on a draw's state, or on how wgpu reads SPIR-V.
_WELCOME = {
    "float32-filterable",
    "float32-blendable",
    "depth32float-stencil8",
    "rg11b10ufloat-renderable",
    "texture-adapter-specific-format-features",
    "texture-format16bit-norm",
    "memory-decoration-coherent",
    "shader-early-depth-test",
}
_LONGEST_COMPLAINT = 400


@cache
def _adapter() -> Any:
    try:
        adapter = wgpu.gpu.request_adapter_sync(power_preference="high-performance")
    except RuntimeError:
        adapter = None
    if adapter is None:
        raise RuntimeError("wgpu found no device to run on: leave out the device to simulate")
    return adapter


@cache
def _device_with(adapter: Any, features: frozenset[str]) -> Any:
    """wgpu gives it the adapter's own limits, which are the greatest that it can have."""
    return adapter.request_device_sync(required_features=sorted(features))


class Session:
    """A pipeline that wgpu refuses may take its device with it. So each is tried on one of ours,
    which is then thrown away, and a caller's device gets only what has been seen to work.
    """

    def __init__(self, runner: Runner, shader: ir.Shader, given: Any) -> None:
        self.runner = runner
        self.shader = shader
        self.functions = shader.entry_points()
        program, sources, overrides = runner.program, runner.sources, runner.overrides
        reflections = [
            runner.diagnosed(partial(describe, program, sources, function.name, overrides, {}))
            for function in self.functions
        ]
        self.group_layouts: list[Any] = []  # Those of the pipeline.
        self.entries = {n: e for each in reflections for n, e in each.entry_points.items()}
        self.immediate_bytes = max(entry.immediate_bytes for entry in self.entries.values())
        self.given = None if isinstance(given, str) and given == "auto" else given
        if self.given is not None and not isinstance(given, wgpu.GPUDevice):
            raise ValueError(f"device must be 'auto' or a wgpu.GPUDevice, not {given!r}")
        own = self._own_device()
        self.device = self.given or own
        for reflection in reflections:
            found = reflection.check_limits(self.device.limits)
            if excesses := [each for each in found if each.severity == ERROR]:
                raise CompileError(excesses)

    def _own_device(self) -> Any:
        given = self.given
        adapter = given.adapter if given else _adapter()
        offered = (given or adapter).features
        named = {feature for entry in self.entries.values() for feature in entry.features}
        needed = {name if name in offered else _RENAMED.get(name, name) for name in named}
        needed |= {"immediates"} if self.immediate_bytes else set()
        if missing := sorted(needed - offered):
            raise self.refusal(f"the device lacks the feature '{missing[0]}'")
        try:
            return _device_with(
                adapter, frozenset(offered if given else needed | _WELCOME & offered)
            )
        except RuntimeError as failure:  # As for a feature that wgpu calls experimental.
            raise self.refusal(f"wgpu opens no device for it: {_complaint(failure)}") from None

    def refusal(self, message: str) -> CompileError:
        at = name_of(self.functions[-1])
        return CompileError(
            self.runner.sources.diagnose([Problem(ERROR, message, at.start, at.end)])
        )

    @contextmanager
    def refusals(self) -> Iterator[None]:
        try:
            yield
        except wgpu.GPUError as failure:
            _device_with.cache_clear()
            raise self.refusal(f"wgpu refuses the run: {_complaint(failure)}") from None

    def group_entries(self) -> list[list[dict[str, Any]]]:
        """Those of each bind group's layout."""
        layouts = self.runner.diagnosed(lambda: bind_groups.layouts(self.entries, self.entries))
        # The IR lacks a binding that only unreachable code names, and so does a module.
        slots = {(variable.group, variable.binding) for variable in self.shader.variables}
        groups = [
            [entry for entry in layout["entries"] if (group, entry["binding"]) in slots]
            for group, layout in enumerate(layouts)
        ]
        for entry in [entry for entries in groups for entry in entries if "buffer" in entry]:
            entry["buffer"]["min_binding_size"] = 0  # wgpu rounds a uniform's size up.
        return groups

    def pipeline(self, create: Callable[[Any, dict[str, Any]], Any]) -> Any:
        """`create` makes one on `self.device`, from a layout, and a module for each stage."""

        def create_on(device: Any, form: str) -> Any:
            self.device, stage_of = device, self._spirv if form == SPIRV else self._wgsl
            groups = [device.create_bind_group_layout(entries=e) for e in self.group_entries()]
            self.group_layouts = groups
            layout = device.create_pipeline_layout(
                bind_group_layouts=groups, immediate_size=self.immediate_bytes
            )
            return create(layout, {e.stage: stage_of(name) for name, e in self.entries.items()})

        failures: dict[str, Exception] = {}
        for form in forms_for(self.shader):
            try:
                pipeline = create_on(self._own_device(), form)
            except wgpu.GPUError as failure:
                failures[form] = failure
                _device_with.cache_clear()
            else:
                return create_on(self.given, form) if self.given else pipeline
        reasons = "; ".join(f"as {form}: {_complaint(each)}" for form, each in failures.items())
        raise self.refusal(
            f"wgpu refuses the shader {reasons or 'in any form that is safe to try'}"
        )

    def _spirv(self, name: str) -> dict[str, Any]:
        runner = self.runner
        module = steps.compiled(runner.program, runner.sources, name, runner.overrides, Options())
        return self.stage(module.spirv, self.entries[name].spirv_name)

    def _wgsl(self, name: str) -> dict[str, Any]:
        """wgpu has subgroups with no directive, and refuses one."""
        program, sources, overrides = (
            self.runner.program,
            self.runner.sources,
            self.runner.overrides,
        )
        text = self.runner.diagnosed(
            lambda: write_wgsl(program, sources, False, name, overrides)
        ).text
        if self.entries[name].stage == "compute":
            text = with_zeroing(text, self.shader)
        return self.stage(re.sub(r"(?m)^(enable|requires) (.*);$", _directive, text), name)

    def stage(self, code: bytes | str, name: str) -> dict[str, Any]:
        return {"module": self.device.create_shader_module(code=code), "entry_point": name}


def _directive(found: re.Match[str]) -> str:
    names = [name for name in found[2].split(", ") if name != "subgroups"]
    return f"enable {', '.join(names)};" if names and found[1] == "enable" else ""


def _complaint(failure: Exception) -> str:
    text = " ".join(str(getattr(failure, "message", failure)).split())
    return abbreviate(text.removeprefix("Validation Error Caused by: "), _LONGEST_COMPLAINT)
