"""WGSL § "Atomic Built-in Functions", for many invocations at once.

Those that share a word take turns at it. Each function here has the memory, and for each active
invocation the index of its word and its operands. It gives what each found there.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from tint_py.core.builtins import function_names as fn
from tint_py.core.builtins.function_table import Builtin
from tint_py.simulator.values import Numbers

_UPDATES: dict[Builtin, np.ufunc] = {
    fn.ATOMIC_ADD: np.add,
    fn.ATOMIC_MIN: np.minimum,
    fn.ATOMIC_MAX: np.maximum,
    fn.ATOMIC_AND: np.bitwise_and,
    fn.ATOMIC_OR: np.bitwise_or,
    fn.ATOMIC_XOR: np.bitwise_xor,
    fn.ATOMIC_STORE_MIN: np.minimum,
    fn.ATOMIC_STORE_MAX: np.maximum,
}


TEXEL_UPDATES: dict[Builtin, np.ufunc] = {
    fn.TEXTURE_ATOMIC_ADD: np.add,
    fn.TEXTURE_ATOMIC_MIN: np.minimum,
    fn.TEXTURE_ATOMIC_MAX: np.maximum,
    fn.TEXTURE_ATOMIC_AND: np.bitwise_and,
    fn.TEXTURE_ATOMIC_OR: np.bitwise_or,
    fn.TEXTURE_ATOMIC_XOR: np.bitwise_xor,
}


def modify(
    function: Builtin, words: Numbers, at: Numbers, operand: Numbers, wants_result: bool
) -> Numbers | None:
    if function is fn.ATOMIC_SUB:
        function, operand = fn.ATOMIC_ADD, -operand
    update = _UPDATES.get(function)  # None for a store or an exchange.
    if wants_result and update is np.add and words.dtype.kind == "f":
        return _add_in_turns(words, at, operand)
    if wants_result:
        return _in_turns(update or (lambda _, later: later), words, at, operand)
    if update is None:
        words[at] = operand
    else:
        update.at(words, at, operand)
    return None


def _in_turns(
    update: Callable[[Numbers, Numbers], Numbers], words: Numbers, at: Numbers, operand: Numbers
) -> Numbers:
    """Sorting makes a run of the invocations at each word. A prefix scan then serves them all."""
    order = np.argsort(at, kind="stable")
    at, so_far = at[order], operand[order]
    distance = 1
    while (is_in_run := at[distance:] == at[:-distance]).any():
        combined = update(so_far[:-distance], so_far[distance:])
        so_far[distance:] = np.where(is_in_run, combined, so_far[distance:])
        distance *= 2
    before = words[at]
    after = update(before, so_far)
    follows = at[1:] == at[:-1]
    is_last = np.append(~follows, True)
    words[at[is_last]] = after[is_last]
    found = np.empty_like(before)
    found[order] = np.append(before[0], np.where(follows, after[:-1], before[1:]))
    return found


def _add_in_turns(words: Numbers, at: Numbers, operand: Numbers) -> Numbers:
    """Floats are rounded at each turn, so a prefix scan would give sums that no order does."""
    found: Numbers = words[at]
    order = np.argsort(at, kind="stable")
    _, starts, counts = np.unique(at[order], return_index=True, return_counts=True)
    for start, count in zip(starts[counts > 1], counts[counts > 1], strict=True):
        turns = order[start : start + count]
        found[turns] = np.add.accumulate(np.append(found[turns[0]], operand[turns[:-1]]))
    np.add.at(words, at, operand)
    return found


def compare_exchange(words: Numbers, at: Numbers, expected: Numbers, new: Numbers) -> Numbers:
    """Those that would leave the word as it is go first. Of the rest, all but one then fail."""
    found: Numbers = words[at]
    rivals = np.flatnonzero((found == expected) & (found != new))
    contested = at[rivals]
    words[contested] = rivals  # The word itself serves to draw lots.
    winners = words[contested]
    words[contested] = new[winners]
    found[rivals] = np.where(winners == rivals, found[rivals], new[winners])
    return found
