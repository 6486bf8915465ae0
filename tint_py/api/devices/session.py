"""A wgpu device with what some entry points need, and a pipeline of them that it accepts."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

import wgpu

from tint_py.api import steps
from tint_py.api.devices.forms import SPIRV, forms_for
from tint_py.api.running import Runner
from tint_py.core.diagnostics.diagnostic import CompileError
from tint_py.core.diagnostics.problems import ERROR, Problem, abbreviate
from tint_py.core.options import Options
from tint_py.inspector import bind_groups
from tint_py.inspector.describe import describe
from tint_py.ir import nodes as ir
from tint_py.simulator.survey import name_of
from tint_py.writer.wgsl.write import write_wgsl

# wgpu's features for those of WebGPU that it knows by other names.
_RENAMED = {
    "subgroups": "subgroup",
    "texture-formats-tier1": "texture-adapter-specific-format-features",
    "texture-formats-tier2": "texture-adapter-specific-format-features",
}
# Asked for if the adapter has them. Reflection cannot name them, since they depend on the arrays,
# or on how wgpu reads SPIR-V.
_WELCOME = {
    "float32-filterable",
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
def _device_with(features: frozenset[str]) -> Any:
    """wgpu gives it the adapter's own limits, which are the greatest that it can have."""
    return _adapter().request_device_sync(required_features=sorted(features))


class Session:
    def __init__(self, runner: Runner, shader: ir.Shader, given: Any) -> None:
        self.runner = runner
        self.shader = shader
        self.functions = shader.entry_points()
        program, sources, overrides = runner.program, runner.sources, runner.overrides
        reflections = [
            runner.diagnosed(partial(describe, program, sources, function.name, overrides, {}))
            for function in self.functions
        ]
        self.entries = {n: e for each in reflections for n, e in each.entry_points.items()}
        self.immediate_bytes = max(entry.immediate_bytes for entry in self.entries.values())
        self.device = self._open(given)
        for reflection in reflections:
            found = reflection.check_limits(self.device.limits)
            if excesses := [each for each in found if each.severity == ERROR]:
                raise CompileError(excesses)

    def _open(self, given: Any) -> Any:
        is_auto = isinstance(given, str) and given == "auto"
        if not is_auto and not isinstance(given, wgpu.GPUDevice):
            raise ValueError(f"device must be 'auto' or a wgpu.GPUDevice, not {given!r}")
        offered = (_adapter() if is_auto else given).features
        named = {feature for entry in self.entries.values() for feature in entry.features}
        needed = {name if name in offered else _RENAMED.get(name, name) for name in named}
        needed |= {"immediates"} if self.immediate_bytes else set()
        if missing := sorted(needed - offered):
            raise self.refusal(f"the device lacks the feature '{missing[0]}'")
        try:
            return _device_with(frozenset(needed | _WELCOME & offered)) if is_auto else given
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

    def group_layouts(self) -> list[dict[str, Any]]:
        return self.runner.diagnosed(lambda: bind_groups.layouts(self.entries, self.entries))

    def pipeline(self, create: Callable[[dict[str, Any]], Any]) -> Any:
        """`create` makes one from a module and an entry point for each stage."""
        failures: dict[str, Exception] = {}
        for form in forms_for(self.shader):
            stage_of = self._spirv if form == SPIRV else self._wgsl
            try:
                return create({entry.stage: stage_of(name) for name, entry in self.entries.items()})
            except wgpu.GPUError as failure:
                failures[form] = failure
        _device_with.cache_clear()  # A failure may have lost the device.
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
        return self.stage(re.sub(r"(?m)^(enable|requires) (.*);$", _directive, text), name)

    def stage(self, code: bytes | str, name: str) -> dict[str, Any]:
        return {"module": self.device.create_shader_module(code=code), "entry_point": name}


def _directive(found: re.Match[str]) -> str:
    names = [name for name in found[2].split(", ") if name != "subgroups"]
    return f"enable {', '.join(names)};" if names and found[1] == "enable" else ""


def _complaint(failure: Exception) -> str:
    text = " ".join(str(getattr(failure, "message", failure)).split())
    return abbreviate(text.removeprefix("Validation Error Caused by: "), _LONGEST_COMPLAINT)
