"""Flags' values by keyword, and how those of a project file and a command line add up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from tint_py.api.batches.combinations import Axis, Varied, axes_of
from tint_py.api.files import has_spirv_suffix
from tint_py.cli.flags import BY_SPELLING, ONLY_FOR_WESL

Settings = dict[str, Any]

FLAGS = {flag.keyword: flag for flag in BY_SPELLING.values()}


def merged(under: Settings, over: Settings, over_is_flags: bool = False) -> Settings:
    """Lists add up. For any one key or name, `over` wins."""
    found = under | over
    for keyword in under.keys() & over.keys():
        flag, value = FLAGS[keyword], over[keyword]
        if isinstance(flag.default, list):
            # `--workarounds none` is the whole set, where `-D` or `--include` is one more.
            is_set = keyword != "each" and flag.value_names[0].endswith(",...")
            if not (over_is_flags and is_set and all(isinstance(item, str) for item in value)):
                found[keyword] = under[keyword] + value
    varied, defined = set(varied_by(over)), dict(over.get("define", []))
    if "define" in under:
        kept = [pair for pair in under["define"] if pair[0] not in varied]
        found["define"] = kept + over.get("define", [])
    if "each" in under:
        axes = [axis for axis in axes_of(under["each"]) if varied.isdisjoint(axis[0])]
        kept = [entry for axis in axes for entry in _still_varied(axis, defined)]
        found["each"] = kept + over.get("each", [])
    return found


def _still_varied(axis: Axis, defined: Mapping[str, Any]) -> list[Varied]:
    """To turn on one of a list settles it, and to turn one off leaves the rest."""
    names = list(axis[0])
    if len(names) == 1:
        return [] if names[0] in defined else [{names[0]: [each[names[0]] for each in axis]}]
    if any(defined.get(name) for name in names):
        return []
    chosen = [next(filter(choice.get, choice), "") for choice in axis]
    left = [name for name in chosen if name not in defined]
    return [left] if any(left) else []


def varied_by(settings: Settings) -> list[str]:
    return [name for axis in axes_of(settings.get("each", [])) for name in axis[0]]


def names_set_by(settings: Settings) -> set[str]:
    return {*varied_by(settings), *dict(settings.get("define", []))}


def first_variant(settings: Settings) -> Settings:
    """For a run with one output: each feature off, the first of each list, and each first value."""
    first = [pair for axis in axes_of(settings.get("each", [])) for pair in axis[0].items()]
    return settings | {"each": [], "define": first + settings.get("define", [])}


def for_language_of(path: str, settings: Settings, flags: Settings) -> Settings:
    """Without WESL's keys, if the shader is known to be in another language."""
    language = (settings | flags).get("input_format")
    if language == "wesl" or (language is None and not has_spirv_suffix(path)):
        return settings
    return {keyword: value for keyword, value in settings.items() if keyword not in ONLY_FOR_WESL}
