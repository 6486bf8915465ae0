"""What a draw gives, and the arrays that a file keeps of it."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import numpy as np

from tint_py.api.running.pictures import encoded
from tint_py.core.diagnostics.diagnostic import Diagnostic
from tint_py.simulator.drawing.attachments import (
    COLOR_FORMATS,
    DEPTH_FORMATS,
    Attachments,
    color_format,
    exact_format,
    to_srgb,
)
from tint_py.simulator.drawing.canvas import SAMPLE_POSITIONS
from tint_py.simulator.executing.trace import Trace
from tint_py.simulator.values import Numbers
from tint_py.simulator.watching.profile import Profile


@dataclass(frozen=True, repr=False, eq=False)
class Frame(Attachments):
    """What was drawn. It may be drawn onto, or bound as a texture.

    `color`, `colors`, `depth` and `stencil` have a value for each pixel, from the top row down.
    """

    warnings: list[Diagnostic] = field(default_factory=list)
    trace: Trace = field(default_factory=Trace)
    probes: dict[Any, Numbers] = field(default_factory=dict)
    profile: Profile | None = None

    def picture(self, suffix: str, probe: str | int | None = None) -> bytes:
        """The file that `save` would write."""
        if probe is not None:
            if probe not in self.probes:
                raise ValueError(f"the frame has no probe {probe!r}")
            return encoded(_painted(probe, self.probes[probe]), suffix)
        color = self.color
        if color_format(self.formats[min(self.formats)]).is_srgb:
            color = np.dstack([to_srgb(color[..., :3]), color[..., 3]])
        return encoded(color, suffix)

    def save(self, path: str | os.PathLike[str], probe: str | int | None = None) -> None:
        """Write `color`, or a probe, with 8 bits a channel, in the format that the suffix names."""
        Path(path).write_bytes(self.picture(Path(path).suffix, probe))

    def _repr_png_(self) -> bytes | None:
        """How a notebook shows it."""
        with suppress(ImportError, ValueError):
            return self.picture(".png")
        return None

    def __repr__(self) -> str:
        return f"<tint_py frame with targets {sorted(self.formats)}>"


def frame_of(attachments: Attachments, **results: Any) -> Frame:
    return Frame(*(getattr(attachments, each.name) for each in fields(Attachments)), **results)


def _painted(key: str | int, values: Any) -> Numbers:
    """A scalar is grey, and a vector's components are red, green and blue. A NaN or an infinity is
    magenta, and a pixel with no value is clear.
    """
    if values.dtype.names or values.shape[2:] not in ((), (2,), (3,), (4,)):
        raise ValueError(
            f"the probe {key!r} is no fragment's scalar or vector, so it is no picture"
        )
    is_set = ~np.atleast_3d(np.ma.getmaskarray(values))[..., 0]
    numbers = np.atleast_3d(values.data)[..., :3].astype(np.float64)
    is_finite = np.isfinite(numbers).all(-1)
    shown = numbers[is_set & is_finite]
    if shown.size and not 0 <= shown.min() <= shown.max() <= 1:
        numbers = (numbers - shown.min()) / (np.ptp(shown) or 1)
    color = np.zeros((*is_set.shape, 4), np.float32)
    color[..., : 3 if numbers.shape[-1] == 1 else numbers.shape[-1]] = numbers.clip(0, 1)
    color[~is_finite] = 1, 0, 1, 1
    color[..., 3] = 1
    color[~is_set] = 0
    return color


def arrays_of(frame: Attachments) -> dict[str, Numbers]:
    """By their names in an .npz. Formats and samples are there only if they are not the default."""
    parts = [(f"color{at}", color, frame.color_samples[at]) for at, color in frame.colors.items()]
    for name, samples in (("depth", frame.depth_samples), ("stencil", frame.stencil_samples)):
        parts += [] if samples is None else [(name, samples[0], samples)]
    arrays = {f"frame.{name}": pixels for name, pixels, _ in parts}
    if frame.samples > 1:
        arrays |= {f"frame.{name}.samples": samples for name, _, samples in parts}
    for location, format in frame.formats.items():
        if format != exact_format(frame.color_samples[location].dtype, 4):
            arrays[f"frame.color{location}.format"] = np.array(format)
    if frame.depth_format != "depth32float":
        arrays["frame.depth.format"] = np.array(frame.depth_format)
    return arrays


def frame_from(arrays: Mapping[str, Numbers]) -> Frame:
    """The inverse of `arrays_of`."""
    parts, formats = {}, {}
    for key in arrays:
        if found := re.fullmatch(r"frame\.(color([0-7])|depth|stencil)", key):
            name, samples = found[1], key + ".samples"
            array = parts[name] = arrays[samples] if samples in arrays else arrays[key][None]
            dtype, shape = "u1" if name == "stencil" else "f4", array.shape[:3]
            if found[2]:
                plain = exact_format(array.dtype if array.dtype.kind in "iu" else np.dtype("f4"), 4)
                format = formats[int(found[2])] = str(arrays.get(key + ".format", plain))
                if format not in [*COLOR_FORMATS, "rgb32float", "rgb32uint", "rgb32sint"]:
                    raise ValueError(f"'{key}' has the unknown format {format!r}")
                dtype, shape = color_format(format).dtype.str, (*shape, 4)
            if array.ndim < 3 or array.dtype != dtype or array.shape != shape or not array.size:
                raise ValueError(f"'{key}' is not as a draw saves it")
    shapes = {array.shape[:3] for array in parts.values()}
    depth_format = str(arrays.get("frame.depth.format", "depth32float"))
    if (
        len(shapes) != 1
        or min(shapes)[0] not in SAMPLE_POSITIONS
        or depth_format not in DEPTH_FORMATS
    ):
        raise ValueError("it holds no frame that a draw saved")
    count, height, width = shapes.pop()
    colors = {location: parts[f"color{location}"] for location in formats}
    depth, stencil = parts.get("depth"), parts.get("stencil")
    return Frame((width, height), count, formats, depth_format, colors, depth, stencil)
