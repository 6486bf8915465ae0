"""Goes through the combinations of some features, and makes one call for those that cannot differ.

A load tests features one after another, and what it tests next depends only on the answers so far.
So they form a tree. A load follows one path to its end, answering false where it has no orders, and
each such answer leaves a branch for another load. With `@if(A) import x;`, where `x` tests B:

    {}  tests A           stands for A off, with B either way, and leaves {A}
    {A} tests A, then B   stands for A on and B off, and leaves {A, B}
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from itertools import product
from typing import NamedTuple, Protocol, TypeVar

from tint_py.api.batches.workers import call_in_workers
from tint_py.core.limits import MAX_VARIED_FEATURES

Features = dict[str, bool]


class Branch(NamedTuple):
    """A shader, and the values that have been decided for it."""

    path: str
    decided: Features

    def __str__(self) -> str:
        return self.path

    def features(self, each: list[str]) -> Features:
        return {name: self.decided.get(name, False) for name in each}


class Tested(Protocol):
    @property
    def features(self) -> Mapping[str, bool]: ...


T = TypeVar("T", bound=Tested)


def checked_names(each: Iterable[str], fixed: Iterable[str]) -> list[str]:
    names = list(dict.fromkeys([each] if isinstance(each, str) else each))
    if len(names) > MAX_VARIED_FEATURES:
        raise ValueError(
            f"{len(names)} features make too many combinations: "
            f"the limit is {MAX_VARIED_FEATURES}, which make {1 << MAX_VARIED_FEATURES:,}"
        )
    for name in set(names) & set(fixed):
        raise ValueError(f"the feature {name} is both varied and given a value")
    return names


def explore(
    call: Callable[[Branch], T],
    paths: list[str],
    each: list[str],
    workers: int,
    start_method: str | None = None,
) -> Generator[tuple[str, list[Features], T], None, None]:
    """Each result as it comes, with its shader and the combinations that it stands for."""
    waiting = deque(Branch(path, {}) for path in paths)
    with closing(call_in_workers(call, waiting, workers, start_method)) as results:
        for branch, result in results:
            decided = dict(branch.decided)
            for name in result.features:
                if name in each and name not in decided:
                    waiting.append(Branch(branch.path, decided | {name: True}))
                    decided[name] = False
            yield branch.path, list(combinations(each, decided)), result


def combinations(each: list[str], decided: Features) -> Iterator[Features]:
    choices = [[decided[name]] if name in decided else [False, True] for name in each]
    return (dict(zip(each, values, strict=True)) for values in product(*choices))


def condition(each: list[str], among: Iterable[Features]) -> str:
    """What holds of just these combinations, as in "with A and without B, or with C"."""
    holds = {frozenset(features.items()) for features in among}
    left, terms = set(holds), []
    for features in combinations(each, {}):
        if frozenset(features.items()) in left:
            for name in each:  # Leave out each that makes no difference.
                other = features | {name: not features[name]}
                if all(frozenset(c.items()) in holds for c in combinations(each, other)):
                    del features[name]
            left -= {frozenset(c.items()) for c in combinations(each, features)}
            terms.append(features)
    return ", or ".join(map(_spelled, terms))


def _spelled(features: Features) -> str:
    on = [name for name, value in features.items() if value]
    off = [name for name, value in features.items() if not value]
    parts = [f"with {' and '.join(on)}"] * bool(on) + [f"without {' or '.join(off)}"] * bool(off)
    return " and ".join(parts) or "in every variant"
