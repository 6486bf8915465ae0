"""A project file's shaders and settings, for `batch`. Its keys are the command's flags."""

from __future__ import annotations

import inspect
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from tint_py.api.batches.combinations import axes_of, combinations, labels, values_of
from tint_py.api.definitions import with_definitions
from tint_py.api.files import read_text
from tint_py.api.loading import load
from tint_py.cli.project.file import ProjectFile
from tint_py.cli.project.settings import FLAGS, Settings, for_language_of, merged

# The keywords that are not spelled as their flags are.
_RENAMED = {
    "include": "includes",
    "package": "packages",
    "input_format": "language",
    "storage_format": "storage_formats",
}


def listed_shaders(
    path: str, exclude: list[str], function: partial[Any]
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """For each variant of each shader: its key, its path, and the keywords that the file adds."""
    project, given, keys = ProjectFile(path), function.keywords, set()
    defined = [*(given.get("features") or {}).items(), *(given.get("constants") or {}).items()]
    flags: Settings = {"exclude": exclude} | ({"define": defined} if defined else {})
    flags |= {"input_format": given["language"]} if given.get("language") else {}
    taken = _keywords_of(function)
    for number, table in enumerate(project.tables, 1):
        for shader in project.shaders(table, flags, []):
            settings = merged(for_language_of(shader, table.settings, flags), flags)
            axes, fixed = axes_of(settings.get("each", [])), dict(settings.get("define", []))
            shared = _as_keywords(settings)
            for variant in combinations(axes, {}):
                values = values_of(axes, variant)
                key = "#".join(filter(None, [shader, ".".join(labels(values))]))
                key += f"#{number}" if key in keys else ""  # Another table lists it too.
                keys.add(key)
                keywords = with_definitions(shared, fixed | values) if fixed or values else shared
                yield (
                    key,
                    shader,
                    {
                        name: _outranked(value, given[name]) if name in given else value
                        for name, value in keywords.items()
                        if name in taken
                    },
                )


def _keywords_of(function: partial[Any]) -> set[str]:
    """Those that it names. If it takes any others, they are taken to be for `load`."""
    parameters = inspect.signature(function).parameters.values()
    takes_others = any(each.kind is each.VAR_KEYWORD for each in parameters)
    return {each.name for each in parameters}.union(
        load.__kwdefaults__ or {} if takes_others else {}
    )


def _as_keywords(settings: Settings) -> dict[str, Any]:
    keywords = {}
    for keyword, value in settings.items():
        if keyword == "include":
            value = {path: read_text(path) for path in value}
        elif FLAGS[keyword].value_names == ["FILE"]:  # A `str` would be taken for its text.
            value = Path(value)
        elif isinstance(value, list) and all(isinstance(item, tuple) for item in value):
            value = dict(value)
        if value or not isinstance(value, dict):
            keywords[_RENAMED.get(keyword, keyword)] = value
    return keywords


def _outranked(value: Any, given: Any) -> Any:
    return value | dict(given or {}) if isinstance(value, dict) else given
