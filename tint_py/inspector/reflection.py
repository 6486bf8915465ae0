"""What `tint_py.reflect` returns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from tint_py.core.diagnostics.allowance import Allowance, text_allowance
from tint_py.core.diagnostics.diagnostic import CompileError, Diagnostic
from tint_py.core.diagnostics.problems import ShaderError, one_of
from tint_py.core.diagnostics.sources import Sources
from tint_py.inspector import bind_groups, c_structs, device_limits, json_format
from tint_py.inspector.host_types import HostType
from tint_py.inspector.records import Binding, EntryPoint, NamedConstant, Override
from tint_py.inspector.vertex_buffers import VertexBuffer

if TYPE_CHECKING:
    import numpy as np


@dataclass(frozen=True, kw_only=True, eq=False)
class Reflection:
    """A shader's interface. Each mapping goes by name.

    Attributes:
        entry_points: In source order.
        bindings: In order of group and binding. One that nothing uses has no `stages`.
        overrides: In source order.
        constants: The module-scope `const` declarations.
        structs: Every structure that the shader declares.
        features: The WebGPU features that its `enable` directives and `bindings` need.
        language_features: The WGSL language extensions that any of it uses or `requires`, which a
            browser must have in `navigator.gpu.wgslLanguageFeatures`.
        warnings: The shader's warnings, and any override-expression that failed.
    """

    # Innermost first, and ahead of what refers to them, so that pickling need not recurse.
    _types: list[HostType] = field(repr=False)
    entry_points: Mapping[str, EntryPoint]
    bindings: Mapping[str, Binding]
    overrides: Mapping[str, Override]
    constants: Mapping[str, NamedConstant]
    structs: Mapping[str, HostType]
    features: tuple[str, ...]
    language_features: tuple[str, ...]
    warnings: list[Diagnostic]
    _sources: Sources = field(repr=False, compare=False)

    def bind_group_layouts(
        self, entry_points: str | Iterable[str] | None = None
    ) -> list[dict[str, Any]]:
        """The arguments of wgpu's `create_bind_group_layout` for each group, from 0 up.

        Args:
            entry_points: The name or names of those that share the layouts. By default, all.

        Raises:
            CompileError: A name is unknown, or two of them need different things of one slot.
        """
        names = self.entry_points if entry_points is None else entry_points
        with self._diagnosed():
            return bind_groups.layouts(
                self.entry_points, [names] if isinstance(names, str) else names
            )

    def vertex_buffer_layout(
        self,
        entry_point: str | None = None,
        inputs: Iterable[str | int] | None = None,
        step_mode: str = "vertex",
    ) -> dict[str, Any]:
        """An element of `buffers`, for the vertex stage in wgpu's `create_render_pipeline`.

        Args:
            entry_point: Needed if there are several vertex entry points.
            inputs: The names or locations of those that the buffer holds. By default, all.
            step_mode: "vertex" or "instance".
        """
        return self._vertex_buffer(entry_point, inputs).layout(step_mode)

    def vertex_dtype(
        self, entry_point: str | None = None, inputs: Iterable[str | int] | None = None
    ) -> np.dtype[Any]:
        """One vertex of the buffer that `vertex_buffer_layout` describes, with a field an input."""
        return self._vertex_buffer(entry_point, inputs).vertex.dtype()

    def _vertex_buffer(self, name: str | None, inputs: Iterable[str | int] | None) -> VertexBuffer:
        names = [key for key, entry in self.entry_points.items() if entry.stage == "vertex"]
        chosen = [key for key in names if name in (None, key)]
        if len(chosen) != 1:
            choices = f"choose {one_of(names)}" if names else "there is none"
            raise ValueError(f"entry_point must name a vertex entry point: {choices}")
        given = [inputs] if isinstance(inputs, str) else inputs
        return VertexBuffer(self.entry_points[chosen[0]], given)

    def check_limits(self, limits: Mapping[str, int] | None = None) -> list[Diagnostic]:
        """An error for each limit that an entry point exceeds.

        A size that depends on an override with no value cannot be checked, and gets a warning.

        Args:
            limits: A device's limits, as in `maxBindGroups`, `max-bind-groups` or
                `max_bind_groups`. Those left out have WebGPU's defaults.

        Raises:
            ValueError: A limit is not a number.
        """
        problems = device_limits.check(self.entry_points.values(), limits or {})
        return self._sources.diagnose(problems)

    def c_structs(self, name: str = "shader") -> str:
        """A header for C11 and C++, with each host-shareable structure and each binding's slot.

        Args:
            name: What the names of the slots' macros start with.
        """
        structs = set(self.structs.values())
        inner_first = [type for type in self._types if type in structs and type.host_shareable]
        with self._diagnosed():
            return c_structs.header(name, inner_first, self.bindings.values(), self._allowance())

    def to_json(self) -> str:
        """Everything but the warnings, as docs/reflection.md describes."""
        parts = json_format.parts(
            entry_points=self.entry_points,
            bindings=self.bindings,
            overrides=self.overrides,
            constants=self.constants,
            structs=self.structs,
            features=self.features,
            language_features=self.language_features,
        )
        with self._diagnosed():
            return self._allowance().join(parts)

    def _allowance(self) -> Allowance:
        return text_allowance(self._sources.length)

    @contextmanager
    def _diagnosed(self) -> Iterator[None]:
        try:
            yield
        except ShaderError as failure:
            raise CompileError(self._sources.diagnose(failure.problems)) from None
