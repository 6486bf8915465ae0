"""`--watch`: builds again when a file that was read changes, or one that was missing appears.

It polls. That needs no package, and works on network drives and in containers' mounts too.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable
from typing import NoReturn

from tint_py.cli.command_line import Arguments
from tint_py.cli.outcome import Outcome
from tint_py.cli.project.plan import files_to_watch

_SECONDS_BETWEEN_LOOKS = 0.1
_SHARE_SPENT_LOOKING = 0.1  # In a vast project, it looks less often.

Stamp = tuple[int, int, int, int, str] | None


def watch(
    arguments: Arguments, build: Callable[[], list[Outcome]], say: Callable[[str], None]
) -> NoReturn:
    paths: set[str] = set()
    while True:
        # Stamps from before the build, so that a change during it is not missed.
        given, started = files_to_watch(arguments), time.time_ns()
        before = _stamps([*paths, *given])
        outcomes = build()
        paths = {path for each in outcomes for path in [*each.files_read, *each.files_missing]}
        stamps = _stamps([*paths, *given])
        is_stale = any(
            stamp != before[path] if path in before else _is_newer(stamp, started)
            for path, stamp in stamps.items()
        )
        if arguments.diagnostics_format != "json":
            verdict = "failed" if any(each.failed for each in outcomes) else "built"
            say(f"{time.strftime('%H:%M:%S')} {verdict}; watching for changes\n")
        pause = _SECONDS_BETWEEN_LOOKS
        while not is_stale:
            time.sleep(pause)
            start = time.monotonic()
            is_stale = _stamps(stamps) != stamps or files_to_watch(arguments) != given
            pause = max(_SECONDS_BETWEEN_LOOKS, (time.monotonic() - start) / _SHARE_SPENT_LOOKING)
        time.sleep(_SECONDS_BETWEEN_LOOKS)  # An editor may save in several steps.


def _stamps(paths: Iterable[str]) -> dict[str, Stamp]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: str) -> Stamp:
    if os.path.isdir(path):
        return 0, 0, 0, 0, ""  # Its times change whenever an output is written in it.
    try:
        status = os.stat(path)
    except OSError:
        return None
    # pnpm's versions of a package may share this file, so only its real path shows a moved link.
    real = os.path.realpath(path) if path.endswith("package.json") else ""
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino, real


def _is_newer(stamp: Stamp, moment: int) -> bool:
    return stamp is not None and max(stamp[:2]) >= moment
