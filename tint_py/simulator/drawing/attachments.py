"""What a draw draws into, and the formats that round it.

A colour is held as the value that a shader would read back, whatever the format stores. So it is
blended, and bound as a texture, with no decoding.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from tint_py.core.typesystem.kinds import F32_KIND
from tint_py.core.typesystem.texel_formats import FORMATS, TEXEL_FORMATS
from tint_py.core.typesystem.textures import Texture
from tint_py.simulator.resources.formats import TexelCodec
from tint_py.simulator.values import DTYPES, Data, Numbers

COLOR_FORMATS = [*TEXEL_FORMATS, "rgba8unorm-srgb", "bgra8unorm-srgb"]
# The bits of those that hold whole numbers. A device may also hold `depth24plus` as floats.
DEPTH_FORMATS = {"depth32float": 0, "depth24plus": 24, "depth16unorm": 16}
MISSING_CHANNELS = np.array([0, 0, 0, 1])

_SRGB_STEPS = 0xFFFF  # Twenty to the least step of sRGB.


def to_srgb(linear: Numbers) -> Numbers:
    """IEC 61966-2-1."""
    linear = np.fmin(np.fmax(linear, 0), 1)
    return np.where(linear <= 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)


@cache
def _nearest_in_srgb() -> Data:
    """For evenly spaced values, the nearest that a byte of sRGB stands for."""
    level = np.rint(to_srgb(np.linspace(0, 1, _SRGB_STEPS + 1)) * 255) / 255
    linear = np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)
    return linear.astype(np.float32)


def _nearest_halves(values: Numbers) -> Data:
    """As converting to float16 and back, which takes NumPy ten times as long.

    Adding a number 2**13 times as great pushes out the 13 bits that a half lacks.
    """
    exponents = (values.view(np.int32) & 0x7F80_0000).clip(113 << 23, 143 << 23)
    great = (exponents + (13 << 23 | 1 << 22)).view(np.float32)
    overflow = np.float32(2.0**112)  # It makes an infinity of what is too great for a half.
    return (values + great - great) * overflow / overflow


class ColorFormat:
    """Channels come before lanes. For an output of three components there is `rgb32float`, and
    its like, which no device has.
    """

    def __init__(self, name: str) -> None:
        row = FORMATS[name.removesuffix("-srgb").replace("rgb32", "rgba32")]
        self.name = name
        self.is_srgb = name.endswith("-srgb")
        self.channels = 3 if name.startswith("rgb32") else len(row.channels)
        self.dtype = DTYPES[row.kind]
        self.is_float = row.kind is F32_KIND
        self.is_exact = row.bits[0] == 32
        # The least that a normalised format holds. The greatest is 1.
        self.least = {"unorm": 0, "snorm": -1}.get(row.encoding)
        self._codec = TexelCodec(row.name)
        self._is_half = row.bits[0] == 16 and row.encoding == "float"
        steps = [(1 << bits + (self.least or 0)) - 1 for bits in row.bits]
        self._steps = np.array(steps, np.float32)[:, None]  # From 0 to 1, if it is normalised.

    def clamped(self, values: Numbers) -> Data:
        """Within the range of a normalised format, where a NaN is 0."""
        if self.least is None:
            return values
        values = values.clip(self.least, 1)
        return np.nan_to_num(values) if np.isnan(values).any() else values

    def rounded(self, values: Numbers) -> Data:
        """What would be read back of the format's channels, if these were written."""
        values = self.clamped(values[: self.channels])
        if self.least is not None:
            nearest = values * self._steps
            np.rint(nearest, nearest)
            nearest /= self._steps
            if self.is_srgb:
                steps = (values[:3] * _SRGB_STEPS + 0.5).astype(np.intp)
                nearest[:3] = _nearest_in_srgb().take(steps)
            return nearest
        if self._is_half:
            return _nearest_halves(values)
        if self.is_exact:
            return values
        return self._codec.decode(self._codec.encode(values)).astype(self.dtype)

    def stored(self, values: Numbers) -> Data:
        """What a device's memory would hold."""
        if self.is_srgb:
            values = np.concatenate([to_srgb(values[:3]), values[3:]])
        return self._codec.encode(self._codec.in_order(values[: self.channels]))


color_format = cache(ColorFormat)


def exact_format(dtype: np.dtype[np.generic], channels: int) -> str:
    """The format that rounds nothing of an output."""
    return "rgba"[:channels] + {"f": "32float", "u": "32uint", "i": "32sint"}[dtype.kind]


def rounded_depth(depth: Numbers, format: str) -> Data:
    if steps := (1 << DEPTH_FORMATS[format]) - 1:
        depth = np.rint(depth.astype(np.float64) * steps) / steps
    return depth.astype(np.float32, copy=False)


@dataclass(frozen=True, repr=False, eq=False)
class Attachments:
    """Each array's first axes are sample, row and column. Rows go from the top down."""

    size: tuple[int, int]
    samples: int
    formats: dict[int, str]
    depth_format: str
    color_samples: dict[int, Numbers]
    depth_samples: Numbers | None
    stencil_samples: Numbers | None

    @cached_property
    def colors(self) -> dict[int, Numbers]:
        """For each `@location`, an array of shape (height, width, 4): the mean of the samples."""
        return {location: self._resolved(location) for location in sorted(self.formats)}

    @property
    def color(self) -> Numbers:
        """The target with the least location."""
        if not self.colors:
            raise ValueError("the frame has no colour, since no fragment stage wrote any")
        return self.colors[min(self.colors)]

    @property
    def depth(self) -> Numbers | None:
        """Each pixel's first sample, as float32, if any draw had `depth`."""
        return None if self.depth_samples is None else self.depth_samples[0]

    @property
    def stencil(self) -> Numbers | None:
        """Each pixel's first sample, as uint8, if any draw had `stencil`."""
        return None if self.stencil_samples is None else self.stencil_samples[0]

    def stored(self, location: int = 0) -> Numbers:
        """A target as a device's memory holds it, such as the bytes of `bgra8unorm-srgb`."""
        channels = self.colors[location].reshape(-1, 4).T
        stored: Numbers = color_format(self.formats[location]).stored(channels)
        return stored.T.reshape(*self.size[::-1], -1)

    def as_texture(self, name: str, type: Texture) -> Numbers:
        """What a binding gets, if it is given the whole frame."""
        samples = self.depth_samples
        if not type.is_depth and self.formats:
            samples = self.color_samples[min(self.formats)]
            samples = samples if type.is_multisampled else self.color[None]
        if samples is None:
            raise ValueError(f"'{name}' is a '{type}', but the frame has no depth")
        texels: Numbers = samples[:] if type.is_multisampled else samples[0]
        texels.flags.writeable = False  # Of this view only.
        return texels

    def _resolved(self, location: int) -> Data:
        samples, format = self.color_samples[location], color_format(self.formats[location])
        if self.samples == 1 or not format.is_float:
            return samples[0]
        with np.errstate(all="ignore"):
            mean = samples.mean(0)
            for row in mean:  # Rounding makes several copies.
                row[:, : format.channels] = format.rounded(row.T).T
        return mean
