"""The invocations that run together, and which of them are active."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np

from tint_py.simulator.executing.trace import Trace
from tint_py.simulator.values import Numbers, any_component

DEFAULT_SUBGROUP_SIZE = 32


class Lanes:
    """A set of a batch's invocations."""

    def __init__(self, mask: Numbers, count: int) -> None:
        self.mask = mask
        self.count = count
        self.is_all = count == len(mask)

    @cached_property
    def indices(self) -> Numbers:
        return np.flatnonzero(self.mask)

    def split(self, condition: Numbers) -> tuple[Lanes, Lanes]:
        """Those for which a condition holds, and the rest."""
        if len(condition) == 1:
            count = self.count if condition[0] else 0
        else:
            mask = self.mask & condition
            count = int(np.count_nonzero(mask))
            if 0 < count < self.count:
                return Lanes(mask, count), Lanes(self.mask ^ mask, self.count - count)
        return (self, NO_LANES) if count else (NO_LANES, self)

    def join(self, others: Lanes) -> Lanes:
        """The union with a set that shares no lane with this one."""
        if self.count and others.count:
            return Lanes(self.mask | others.mask, self.count + others.count)
        return self if self.count else others

    def pick(self, numbers: Numbers) -> Numbers:
        """The array with a lane for each of this set, and no others."""
        if numbers.shape[-1] == self.count:
            return numbers
        if numbers.shape[-1] == 1:
            return numbers.repeat(self.count, -1)
        return numbers.take(self.indices, -1)

    def spread(self, picked: Numbers) -> Numbers:
        """The inverse of `pick`, for scalars."""
        if self.is_all:
            return picked
        numbers = np.zeros(len(self.mask), picked.dtype)
        numbers[self.indices] = picked
        return numbers

    def without(self, condition: Numbers | None) -> Lanes:
        """Those in which a condition holds of no component."""
        return self if condition is None else self.split(any_component(condition))[1]

    def first(self, condition: Numbers) -> int | None:
        """The first of these lanes in which a condition holds of any component."""
        holds = self.mask & any_component(condition)
        lane = int(holds.argmax())
        return lane if holds[lane] else None


NO_LANES = Lanes(np.zeros(1, np.bool_), 0)


class LaneBatch(ABC):
    """Invocations of any stage that run together, each in a lane."""

    def __init__(self, width: int, subgroup_size: int) -> None:
        self.width = width
        self.subgroup_size = subgroup_size
        self.everyone = Lanes(np.ones(width, np.bool_), width)
        # Fragments come in quads of four lanes. These are the lanes that only serve derivatives.
        self.helpers: Numbers | None = None
        self.traces: dict[int, Trace] = {}  # By lane.
        self.is_one_workgroup = False

    @abstractmethod
    def name(self, lane: int) -> str:
        """The invocation, as a finding calls it."""

    @cached_property
    @abstractmethod
    def identities(self) -> Numbers:
        """The few numbers that tell each lane's invocation, with the lane as the last axis."""

    def slots(self) -> Numbers:
        """Each lane's place, if whole subgroups were laid end to end."""
        return np.arange(self.width)
