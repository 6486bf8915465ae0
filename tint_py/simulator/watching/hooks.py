"""The moments of a run at which a watcher may be called."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable

from tint_py.ir import nodes as ir

Hook = Callable[..., None]


class Watcher(ABC):
    # A kernel may be run again as other devices would. Only a check watches those runs too.
    is_check = False

    @abstractmethod
    def attach(self, hooks: Hooks) -> None: ...

    @abstractmethod
    def clear(self) -> None:
        """Forget what was seen, since the run starts over."""


class Hooks:
    """Each list's comment gives what its hooks are called with."""

    def __init__(self, watchers: Iterable[Watcher]) -> None:
        self.started: list[Hook] = []  # The machine of a new batch.
        self.entered: dict[int, list[Hook]] = defaultdict(list)  # By a block's `id`: the machine.
        # These are by instruction, and get the machine and the instruction.
        self.before: dict[ir.Instruction, list[Hook]] = defaultdict(list)
        self.after: dict[ir.Instruction, list[Hook]] = defaultdict(list)
        self.decided: dict[ir.Instruction, list[Hook]] = defaultdict(list)  # And the condition.
        self.addressed: dict[ir.Instruction, list[Hook]] = defaultdict(list)  # And the `Address`.
        # And the `SharedMemory`, the `Lanes`, and the `Reach` of each array of the value.
        self.touched: dict[ir.Instruction, list[Hook]] = defaultdict(list)
        self.shown: list[Hook] = []  # Pixels, and the lanes that were written there, in order.
        for watcher in watchers:
            watcher.attach(self)
