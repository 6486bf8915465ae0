"""Turns texels into the numbers that a format stores, and back. Channels come before lanes."""

from __future__ import annotations

import numpy as np

from tint_py.core.typesystem.texel_formats import FORMATS
from tint_py.simulator.builtins.functions import from_normalized, to_normalized
from tint_py.simulator.values import Data, Numbers

_HALF_BITS = 15  # A packed float is the top of an f16, less its sign.


class TexelCodec:
    """A device's memory holds `stored` numbers of `dtype` for the `channels` of each texel."""

    def __init__(self, name: str) -> None:
        format = FORMATS[name]
        self.is_normalized, self.is_bgra = format.is_normalized, format.is_bgra
        self.is_float = format.encoding == "float"
        self.channels = len(format.channels)
        # The bits of each channel that is packed, from the low end of one word.
        self.bits = np.array(format.bits if format.is_packed else (), np.uint32)[:, None]
        if format.is_packed:
            self.stored, self.dtype = 1, np.dtype("u4")
            self.shifts = self.bits.cumsum(0, np.uint32) - self.bits
            self.masks = (1 << self.bits) - 1
        else:
            kind = {"u": "u", "s": "i", "f": "f"}[format.encoding[0]]
            self.stored, self.dtype = self.channels, np.dtype(f"{kind}{format.bits[0] // 8}")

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
