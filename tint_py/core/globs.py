"""Matches paths against globs."""

from __future__ import annotations

import os
import re
from pathlib import PurePath

_MOST_GLOBS = 256


def alternatives(pattern: str) -> list[str]:
    """`*.{wesl,wgsl}` stands for two globs. Only the first few groups are taken apart."""
    found = [pattern]
    for each in found:
        group = re.search(r"\{([^{}]*,[^{}]*)\}", each) if len(found) < _MOST_GLOBS else None
        if group:
            found += [each[: group.start()] + x + each[group.end() :] for x in group[1].split(",")]
    return found


def matches(path: str, pattern: str) -> bool:
    """`PurePath.match`, from the right, with the `**/` that it lacks before Python 3.13."""
    ends = {PurePath(os.path.abspath(path))}
    for part in reversed(PurePath(os.path.normpath(pattern)).as_posix().split("**/")):
        if part not in ("", os.curdir):
            count = len(PurePath(part).parts)
            found = [end for end in ends if end.match(part)]
            if not found:
                return False
            ends = {above for end in found for above in end.parents[count - 1 :]}
    return pattern != os.curdir
