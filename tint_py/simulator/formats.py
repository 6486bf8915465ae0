"""The texel formats of storage textures. Texels have their channels first, and then the lane."""

from __future__ import annotations

import re

import numpy as np

from tint_py.simulator.functions import from_normalized, to_normalized
from tint_py.simulator.values import Data, Numbers

# The bits of each channel, from the low end of one word.
_PACKED = {"rgb10a2": (10, 10, 10, 2), "rg11b10": (11, 11, 10)}
_HALF_BITS = 15  # A packed float is the top of an f16, less its sign.


class TexelFormat:
    """A device's memory holds `stored` numbers of `dtype` for the `channels` of each texel."""

    def __init__(self, name: str) -> None:
        self.is_normalized = name.endswith("norm")
        self.is_float = name.endswith("float")
        self.is_bgra = name.startswith("bgra")
        self.bits = np.array(_PACKED.get(name[: len("rgb10a2")], ()), np.uint32)[:, None]
        if len(self.bits):
            self.channels, self.stored, self.dtype = len(self.bits), 1, np.dtype("u4")
            self.shifts = self.bits.cumsum(0, np.uint32) - self.bits
            self.masks = (1 << self.bits) - 1
        else:
            channels, bits, encoding = re.split(r"(\d+)", name)
            kind = {"u": "u", "s": "i", "f": "f"}[encoding[0]]
            self.channels = self.stored = len(channels)
            self.dtype = np.dtype(f"{kind}{int(bits) // 8}")

    def in_order(self, channels: Numbers) -> Numbers:
        """From the shader's order to memory's, or back."""
        return channels[[2, 1, 0, 3]] if self.is_bgra else channels

    def encode(self, channels: Numbers) -> Data:
        if len(self.bits):
            return np.bitwise_or.reduce(self._fields(channels) << self.shifts)[None]
        if self.is_normalized:
            return to_normalized(self.dtype, channels)
        if not self.is_float:
            channels = channels.clip(np.iinfo(self.dtype).min, np.iinfo(self.dtype).max)
        return channels.astype(self.dtype)

    def decode(self, stored: Numbers) -> Data:
        if not len(self.bits):
            return from_normalized(stored) if self.is_normalized else stored
        fields = stored >> self.shifts & self.masks
        if self.is_float:
            return (fields << _HALF_BITS - self.bits).astype(np.uint16).view(np.float16)
        return fields / self.masks if self.is_normalized else fields

    def _fields(self, channels: Numbers) -> Data:
        if self.is_float:  # Rounded towards zero, and held to the greatest finite number.
            finite = np.where(channels == np.inf, channels, channels.clip(0, np.finfo("f2").max))
            halves = finite.astype(np.float16)
            bits = halves.view(np.uint16).astype(np.uint32) - (halves > finite)
            return bits >> _HALF_BITS - self.bits & self.masks
        if self.is_normalized:
            channels = np.floor(np.fmin(np.fmax(channels, 0), 1) * self.masks + 0.5)
        return np.minimum(channels, self.masks).astype(np.uint32)
