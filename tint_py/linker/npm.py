"""Finds the packages that npm, pnpm or Yarn have installed."""

from __future__ import annotations

import os
from typing import Any, Final

from tint_py.core.diagnostics.problems import Span, error
from tint_py.linker.manifest import upwards
from tint_py.linker.project import Project

_LISTS: Final = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"]


def listed(project: Project, folder: str, name: str, at: Span) -> str | None:
    """The npm package that a WESL name stands for, if a `package.json` from here up lists one."""
    for above in upwards(os.path.realpath(folder)):
        for package in _listed_in(project, project.shown(os.path.join(above, "package.json")), at):
            if wesl_name(package) == name:
                return package
    return None


def wesl_name(package: str) -> str:
    """As wesl-js spells it: `@lorem/fun-shaders` is `lorem__fun_shaders`."""
    return package.removeprefix("@").replace("/", "__").replace("-", "_").replace(".", "_")


def installed(project: Project, folder: str, package: str) -> str | None:
    """As Node looks: upwards from the real folder, which is what makes pnpm's links work."""
    for above in upwards(os.path.realpath(folder)):
        path = os.path.join(above, "node_modules", package)
        if project.is_file(os.path.join(path, "package.json")):
            return project.shown(os.path.realpath(path))
    return None


def _listed_in(project: Project, path: str, at: Span) -> list[str]:
    """A package lists itself too, since its modules may import each other by its name."""
    if not project.is_file(path):
        return []
    import json

    try:
        table: Any = json.loads(project.text(path, at))
    except (ValueError, RecursionError) as failure:
        raise error(at, f"'{path}' is not JSON: {failure}") from None
    if not isinstance(table, dict):
        raise error(at, f"'{path}' must hold an object")
    names = [name for key in _LISTS if isinstance(table.get(key), dict) for name in table[key]]
    return names + [name for name in [table.get("name")] if isinstance(name, str)]
