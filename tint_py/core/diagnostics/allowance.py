"""Bounds output that can grow faster than the source does.

A name of n characters can be printed n times, if an alias stands for it. Each of n entry points can
reach the same n bindings, through one call.
"""

from __future__ import annotations

from collections.abc import Iterable

from tint_py.core.diagnostics.problems import NOWHERE, ShaderError, Span, error
from tint_py.core.limits import OUTPUT_PER_CHARACTER, SPARE_OUTPUT
from tint_py.core.native import i64


class Allowance:
    def __init__(self, amount: i64, excess: str, unit: str) -> None:
        self._amount = self._left = amount
        self._unit = unit
        self._excess = excess

    def spend(self, amount: i64, at: Span | None = None) -> None:
        self._left -= amount
        if self._left < 0:
            raise self._exceeded(at or Span(NOWHERE, NOWHERE))

    def _exceeded(self, at: Span) -> ShaderError:
        limit = f"the limit is {self._amount:,} {self._unit}"
        return error(at, f"this shader expands into {self._excess}: {limit}")

    def join(self, parts: Iterable[str]) -> str:
        """Pay for each character. Parts that come from a generator are not made past the limit."""
        kept = []
        for part in parts:
            self.spend(len(part))
            kept.append(part)
        return "".join(kept)


def text_allowance(source_length: int) -> Allowance:
    return Allowance(
        SPARE_OUTPUT + OUTPUT_PER_CHARACTER * i64(source_length), "too much text", "characters"
    )
