"""Goes through the combinations of some features, and makes one call for those that cannot differ.

A load tests features one after another, and what it tests next depends only on the answers so far.
So they form a tree. A load follows one path to its end, taking the first choice where it has no
orders, and each other choice is a branch for another load. With `@if(A) import x;`, where `x`
tests B:

    {}  tests A           stands for A off, with B either way, and leaves {A}
    {A} tests A, then B   stands for A on and B off, and leaves {A, B}
"""

from __future__ import annotations

import re
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import product
from math import prod
from typing import Any, NamedTuple, Protocol, TypeVar

from tint_py.api.batches.workers import call_in_workers
from tint_py.core.limits import MAX_VARIED_FEATURES

# "FOG" is off or on, ["LOW", "HIGH"] is one of these, and {"SAMPLES": [1, 4]} is each of those.
Varied = str | Sequence[str] | Mapping[str, Sequence[Any]]
Values = dict[str, Any]  # By name: a bool for a feature, and anything else for a constant.
Axis = list[Values]  # The choices for one thing that varies. Each has the same names.
Variant = tuple[int, ...]  # A choice on each axis.

_MOST_VARIANTS = 1 << MAX_VARIED_FEATURES
_SHAPES = "a feature, a list of features, or a name with a list of values"


def axes_of(each: Iterable[Varied], fixed: Iterable[str] = ()) -> list[Axis]:
    """`fixed` has the names that have a value already."""
    axes: list[Axis] = []
    for entry in [each] if isinstance(each, str | Mapping) else each:
        for axis in _axes(entry):
            axes += [] if axis in axes else [axis]
            if variant_count(axes) > _MOST_VARIANTS or len(axes) > _MOST_VARIANTS:
                raise _too_many()
    counts = Counter(name for axis in axes for name in axis[0])
    for name in (name for name, count in counts.items() if count > 1):
        raise ValueError(f"{name} is varied twice")
    for name in (name for name in fixed if name in counts):
        raise ValueError(f"the feature {name} is both varied and given a value")
    return axes


def _too_many() -> ValueError:
    limit = f"{MAX_VARIED_FEATURES} features, or {_MOST_VARIANTS:,} combinations in all"
    return ValueError(f"these make too many combinations: the limit is {limit}")


def _axes(entry: Varied) -> Iterator[Axis]:
    if isinstance(entry, Mapping):
        for name, values in entry.items():
            yield [{name: value} for value in _distinct(values)]
        return
    names = _distinct(["", entry] if isinstance(entry, str) else entry)  # "" is none of them.
    if not all(isinstance(name, str) for name in names) or not any(names):
        raise ValueError(f"expected {_SHAPES}, but found {entry!r}")
    yield [{name: name == chosen for name in names if name} for chosen in names]


def _distinct(choices: Any) -> list[Any]:
    is_list = isinstance(choices, Iterable) and not isinstance(choices, str | Mapping)
    found = {repr(choice): choice for choice in choices} if is_list else {}  # 1 is not 1.0.
    if not found:
        raise ValueError(f"expected {_SHAPES}, but found {choices!r}")
    if len(found) > _MOST_VARIANTS:
        raise _too_many()
    return list(found.values())


def variant_count(axes: list[Axis]) -> int:
    return prod(map(len, axes))


def combinations(axes: list[Axis], decided: Mapping[int, int]) -> Iterator[Variant]:
    """All that agree with the choices that are decided, by axis."""
    return product(*[[decided[i]] if i in decided else range(len(a)) for i, a in enumerate(axes)])


def values_of(axes: list[Axis], variant: Variant) -> Values:
    return {n: v for axis, at in zip(axes, variant, strict=True) for n, v in axis[at].items()}


def labels(values: Values) -> list[str]:
    """What tells a variant from the others in a file's name: `FOG`, or `SAMPLES-4`."""
    return [
        name if value is True else f"{name}-" + re.sub(r"[^\w.+-]+", "_", str(value)).strip("_")
        for name, value in values.items()
        if value is not False
    ]


class Subject(NamedTuple):
    """A shader, and what varies in it."""

    path: str
    axes: list[Axis]


class Branch(NamedTuple):
    """One load to make."""

    subject: int  # Its index.
    path: str
    decided: dict[int, int]
    values: Values

    def __str__(self) -> str:
        return self.path


class Tested(Protocol):
    @property
    def features(self) -> Mapping[str, bool]: ...


T = TypeVar("T", bound=Tested)


def explore(
    call: Callable[[Branch], T],
    subjects: list[Subject],
    workers: int,
    start_method: str | None = None,
) -> Generator[tuple[int, list[Variant], T], None, None]:
    """Each result as it comes, with its subject's index and the variants that it stands for."""

    def branch(subject: int, decided: dict[int, int]) -> Branch:
        path, axes = subjects[subject]
        first = tuple(decided.get(index, 0) for index in range(len(axes)))
        return Branch(subject, path, decided, values_of(axes, first))

    waiting = deque(
        branch(index, decided)
        for index, subject in enumerate(subjects)
        for decided in _choices_of_constants(subject.axes)
    )
    with closing(call_in_workers(call, waiting, workers, start_method)) as results:
        for done, result in results:
            axes, decided = subjects[done.subject].axes, dict(done.decided)
            owners = {name: index for index, axis in enumerate(axes) for name in axis[0]}
            for name in result.features:
                if name in owners and (index := owners[name]) not in decided:
                    others = range(1, len(axes[index]))
                    waiting.extend(branch(done.subject, decided | {index: at}) for at in others)
                    decided[index] = 0
            yield done.subject, list(combinations(axes, decided)), result


def _choices_of_constants(axes: list[Axis]) -> Iterator[dict[int, int]]:
    """A load does not tell which constants it used, so each value gets loads of its own."""
    indices = [index for index, axis in enumerate(axes) if _has_values(axis)]
    for chosen in product(*[range(len(axes[index])) for index in indices]):
        yield dict(zip(indices, chosen, strict=True))


def _has_values(axis: Axis) -> bool:
    return not all(isinstance(value, bool) for choice in axis for value in choice.values())


def condition(axes: list[Axis], among: Iterable[Variant]) -> str:
    """What holds of just these variants, as in "with A and without B, or with LOW/HIGH"."""
    holds = set(among)
    left, terms = set(holds), []
    for variant in sorted(holds):
        if variant in left:
            term = [[choice] for choice in variant]
            for index, axis in enumerate(axes):  # Take in each choice that makes no difference.
                before, after = term[:index], term[index + 1 :]
                term[index] = [
                    at
                    for at in range(len(axis))
                    if holds.issuperset(product(*before, [at], *after))
                ]
            left.difference_update(product(*term))
            terms.append(_spelled(axes, term))
    return ", or ".join(terms)


def _spelled(axes: list[Axis], term: list[list[int]]) -> str:
    on, off = [], []
    for axis, taken in zip(axes, term, strict=True):
        choices = [axis[at] for at in taken]
        if len(choices) == len(axis):
            continue
        if _has_values(axis):
            (name,) = axis[0]
            on.append(f"{name}=" + "/".join(str(choice[name]) for choice in choices))
        elif all(any(choice.values()) for choice in choices):
            on.append("/".join(name for choice in choices for name in labels(choice)))
        else:
            off += [name for name in axis[0] if not any(choice[name] for choice in choices)]
    parts = [f"with {' and '.join(on)}"] * bool(on) + [f"without {' or '.join(off)}"] * bool(off)
    return " and ".join(parts) or "in every variant"
