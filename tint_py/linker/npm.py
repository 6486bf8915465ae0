"""Finds the packages that npm, pnpm or Yarn have installed."""

from __future__ import annotations

import os
from typing import Any, Final

from tint_py.core.diagnostics.problems import Span, error
from tint_py.linker.manifest import upwards, wesl_name
from tint_py.linker.project import Project

_CONDITIONS: Final = ["node", "import", "default"]
_LISTS: Final = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"]


def listed(project: Project, folder: str, name: str, at: Span) -> str | None:
    """The npm package that a WESL name stands for, if a `package.json` from here up lists one."""
    for above in upwards(os.path.realpath(folder)):
        for package in _listed_in(project, project.shown(os.path.join(above, "package.json")), at):
            if wesl_name(package) == name:
                return package
    return None


def installed(project: Project, folder: str, package: str, at: Span) -> str | None:
    """As Node looks: upwards from the real folder, which is what makes pnpm's links work."""
    for above in upwards(os.path.realpath(folder)):
        path = os.path.join(above, "node_modules", package)
        if project.is_file(description := os.path.join(path, "package.json")):
            # Read through the link, so that a build depends on where that leads.
            project.text(project.shown(description), at)
            return project.shown(os.path.realpath(path))
    return None


def exported(project: Project, folder: str, names: list[str], at: Span) -> str | None:
    """The file that JavaScript gets for the package, or for a path in it: Node § "Packages"."""
    table = _description(project, os.path.join(folder, "package.json"), at)
    exports, subpath = table.get("exports"), "/".join([".", *names])
    if exports is None:
        main: Any = None if names else table.get("module") or table.get("main")
        return os.path.normpath(os.path.join(folder, main)) if _is_inside(main) else None
    if not isinstance(exports, dict) or not any(key.startswith(".") for key in exports):
        exports = {".": exports}
    target = _target(exports.get(subpath))
    patterns = [key.partition("*") for key in exports if "*" in key and subpath not in exports]
    for start, _, end in sorted(patterns, key=lambda p: (-len(p[0]), -len(p[2]))):
        if subpath.startswith(start) and subpath[len(start) :].endswith(end):
            part = subpath[len(start) :].removesuffix(end)
            target = _target(exports[f"{start}*{end}"]).replace("*", part)
            break
    return os.path.normpath(os.path.join(folder, target)) if _is_inside(target) else None


def _target(entry: object) -> str:
    """The first path whose conditions an `import` meets."""
    pending = [entry]
    while pending:
        entry = pending.pop()
        if isinstance(entry, str):
            return entry
        if isinstance(entry, dict):
            pending += [value for key, value in reversed(entry.items()) if key in _CONDITIONS]
        elif isinstance(entry, list):
            pending += reversed(entry)
    return ""


def _is_inside(path: Any) -> bool:
    if not isinstance(path, str) or not path or "\0" in path:
        return False
    return not os.path.isabs(path) and os.pardir not in path.replace("\\", "/").split("/")


def _description(project: Project, path: str, at: Span) -> dict[str, Any]:
    if not project.is_file(path):
        return {}
    import json

    try:
        table: Any = json.loads(project.text(path, at))
    except (ValueError, RecursionError) as failure:
        raise error(at, f"'{path}' is not JSON: {failure}") from None
    if not isinstance(table, dict):
        raise error(at, f"'{path}' must hold an object")
    return table


def _listed_in(project: Project, path: str, at: Span) -> list[str]:
    """A package lists itself too, since its modules may import each other by its name."""
    table = _description(project, path, at)
    names = [name for key in _LISTS if isinstance(table.get(key), dict) for name in table[key]]
    return names + [name for name in [table.get("name")] if isinstance(name, str)]
