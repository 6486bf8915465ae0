"""Works out which shaders a command means, and the flags that each one gets."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from tint_py import Diagnostic
from tint_py.api.batches.combinations import axes_of
from tint_py.api.batches.folders import find_shaders
from tint_py.api.files import FileError, has_host_suffix, has_spirv_suffix
from tint_py.cli.arguments import note, project_for, settle, settle_language, suits
from tint_py.cli.command_line import Arguments, UsageError
from tint_py.cli.project.file import ProjectFile, ProjectTable
from tint_py.cli.project.settings import (
    FLAGS,
    Settings,
    first_variant,
    for_language_of,
    merged,
    varied_by,
)
from tint_py.cli.run_flags import settle_run

# For shaders that are named, the command line alone says what to write.
_OF_A_BUILD = (
    *("format", "parse_only", "out_dir", "output_name", "source_map", "symbol", "depfile"),
    "exclude",
)
_FOR_ONE_SHADER = ("output_name", "source_map", "symbol")


class ShaderGroup(NamedTuple):
    paths: list[str]
    formats: list[Arguments]  # Their flags, once for each format.


class Plan:
    def __init__(self) -> None:
        self.groups: list[ShaderGroup] = []
        self.remarks: list[Diagnostic] = []
        self.single: Arguments | None = None  # Those of the only shader, if it is no batch.


def plan_of(arguments: Arguments) -> Plan:
    try:
        axes_of(arguments.each, dict(arguments.define))
    except ValueError as error:
        raise UsageError(f"argument --each: {error}") from None
    return _named_shaders(arguments) if arguments.inputs else _whole_project(arguments)


def files_to_watch(arguments: Arguments) -> list[str]:
    """The shaders, and what their flags name. They matter even if a build fails before it reads."""
    folders = [p if os.path.isdir(p) else os.path.dirname(p) for p in arguments.inputs or [""]]
    found = [project_for(arguments, folder) for folder in folders]
    with suppress(FileError):
        for paths, (flags, *_) in plan_of(arguments).groups:
            found += [*paths, flags.project, *flags.include, flags.check_limits, flags.root]
            found += dict(flags.package).values()
    return [path for path in found if path]


def _kinds(paths: list[str]) -> list[list[str]]:
    """Strings are only checked, and SPIR-V is never WESL, so each kind has flags of its own."""
    kinds: dict[tuple[bool, bool], list[str]] = {}
    for path in paths:
        kinds.setdefault((has_host_suffix(path), has_spirv_suffix(path)), []).append(path)
    return list(kinds.values())


def _suiting(settings: Settings, format: str) -> Settings:
    return {keyword: value for keyword, value in settings.items() if suits(keyword, format)}


def _changed(arguments: Arguments, **changes: object) -> Arguments:
    return Arguments(**vars(arguments) | changes)


def _whole_project(arguments: Arguments) -> Plan:
    for keyword in ("run", "draw", *_FOR_ONE_SHADER):
        if keyword in arguments.given:
            raise UsageError(f"{FLAGS[keyword].spellings[0]} needs a FILE")
    settle_run(_changed(arguments))  # It refuses the flags that only a run takes.
    project, plan = ProjectFile(arguments.project), Plan()
    for table in project.tables:
        for paths in _kinds(project.shaders(table, arguments.given, plan.remarks)):
            formats = _formats(table, arguments, paths)
            plan.groups.append(
                ShaderGroup(paths, [_for_table(table, arguments, paths, f) for f in formats])
            )
    is_another_build = any(_differs_from(table, arguments) for table in project.tables)
    if is_another_build and not arguments.depfile:  # The project's would lose rules.
        for flags in (flags for group in plan.groups for flags in group.formats):
            flags.depfile = None
    return plan


def _differs_from(table: ProjectTable, arguments: Arguments) -> bool:
    """Whether the flags change which files a table reads or writes."""
    own, settings = table.settings, merged(table.settings, arguments.given, True)
    if arguments.exclude or settings.get("out_dir") != own.get("out_dir"):
        return True
    if axes_of(settings.get("each", [])) != axes_of(own.get("each", [])):
        return True
    format = "none" if arguments.parse_only else arguments.format
    writes = own.get("out_dir") or own.get("output_name")
    return bool(writes and format and [format] != own.get("format"))


def _formats(table: ProjectTable, arguments: Arguments, paths: list[str]) -> list[str | None]:
    """None stands for the format that the other flags imply."""
    settings = table.settings | arguments.given
    if has_host_suffix(paths[0]) or settings.get("parse_only"):
        return ["none"]
    formats: list[str | None] = (
        [arguments.format] if arguments.format else settings.get("format", [])
    )
    if settings.get("out_dir") or settings.get("output_name"):
        return formats or [None]
    if arguments.format not in (None, "none"):
        raise UsageError(f"--format {arguments.format} needs a FILE, or --out-dir")
    if formats not in ([], ["none"]):
        raise table.error(
            "format", "these shaders have a 'format', but no 'out-dir' to be written to"
        )
    return ["none"]


def _for_table(
    table: ProjectTable, arguments: Arguments, paths: list[str], format: str | None
) -> Arguments:
    settings = for_language_of(paths[0], table.settings, arguments.given)
    if arguments.out_dir is not None:  # The flag wins, so nothing has a name of its own.
        settings = {k: value for k, value in settings.items() if k not in _FOR_ONE_SHADER}
    settings = merged(settings, arguments.given, True) | {"format": format}
    settings = settings if format is None else _suiting(settings, format)
    # Outputs mirror the tree from the deepest folder that holds all that the table lists.
    inputs = [listing.start for listing in table.listings]
    if settings.get("output_name"):
        if len(paths) > 1 or settings.get("each"):
            raise table.error("output-name", "'output-name' is for one shader with no variants")
        settings, inputs = settings | {"out_dir": None, "exclude": []}, paths
    flags = Arguments(**{keyword: flag.default for keyword, flag in FLAGS.items()} | settings)
    flags.inputs, flags.given, flags.notes = inputs, arguments.given, []
    flags.project, flags.is_for_editor = arguments.project, False
    flags.is_whole_project = not arguments.exclude
    flags.varied_by_project = varied_by(table.settings) if flags.out_dir else []
    try:
        settle(flags)
        axes_of(flags.each)
    except (UsageError, ValueError) as error:
        raise table.error("files", f"for these files, {error}") from None
    return flags


def _named_shaders(arguments: Arguments) -> Plan:
    plan, paths = Plan(), arguments.inputs
    if arguments.is_batch:
        paths = find_shaders(
            paths, arguments.include, arguments.exclude, arguments.language, plan.remarks
        )
    may_be_many = arguments.is_batch or (arguments.format == "none" and paths != ["-"])
    read, nearest = cache(ProjectFile), cache(lambda folder: project_for(arguments, folder))
    sharing: dict[tuple[ProjectFile | None, ProjectTable | None], dict[str, str]] = {}
    for path in paths:
        found = nearest(os.path.dirname(path))
        project = read(found) if found else None
        uses = _uses_of(path, project, arguments, may_be_many) if project else [(None, path)]
        if not uses:
            plan.remarks.append(note(path, f"this is left out, since {found} excludes it"))
        for table, shader in uses:
            sharing.setdefault((project, table), {}).setdefault(os.path.abspath(shader), shader)
    for (project, table), alike in sharing.items():
        for kind in _kinds(list(alike.values())):
            flags = _for_named(arguments, project, table, kind[0], may_be_many)
            plan.groups += (
                _without_themselves(kind, flags) if project else [ShaderGroup(kind, [flags])]
            )
    is_alone = not arguments.is_batch and [group.paths for group in plan.groups] == [paths]
    if is_alone and not plan.groups[0].formats[0].each:
        plan.single = plan.groups[0].formats[0]
    return plan


def _without_themselves(paths: list[str], flags: Arguments) -> Iterator[ShaderGroup]:
    """A hook names every file that has changed, even one that `include` or `pair` adds."""
    included = {os.path.realpath(path): path for path in flags.include}
    by_own: dict[tuple[str | None, str | None], list[str]] = {}
    for path in paths:
        real = os.path.realpath(path)
        pair = None if flags.pair and os.path.realpath(flags.pair) == real else flags.pair
        by_own.setdefault((included.get(real), pair), []).append(path)
    for (own, pair), alike in by_own.items():
        others = [path for path in flags.include if path != own]
        yield ShaderGroup(alike, [_changed(flags, include=others, pair=pair)])


def _uses_of(
    path: str, project: ProjectFile, arguments: Arguments, may_be_many: bool
) -> list[tuple[ProjectTable | None, str]]:
    """What to load for a file, and by which table. A `pair` is checked with each other stage."""
    tables = _tables_for(path, project, arguments, may_be_many)
    pairing = [table for table in project.tables if not arguments.pair and table.pairs(path)]
    if not pairing:
        return [(table, path) for table in tables]
    listed = [(table, path) for table in tables if table]
    if arguments.format != "none":
        return [*listed] or [(pairing[0], path)]
    return [*listed, *((t, other) for t in pairing for other in project.shaders(t, {}, []))]


def _tables_for(
    path: str, project: ProjectFile, arguments: Arguments, may_be_many: bool
) -> list[ProjectTable | None]:
    """A check takes every table that lists a shader, and an output one. None is just the top."""
    matching = [table for table in project.tables if path != "-" and table.matches(path)]
    listing = [table for table in matching if not project.excludes(table.settings, path)]
    if not listing:
        is_excluded = bool(matching) or project.excludes(project.top, path)
        return [] if is_excluded and may_be_many else [None]
    if arguments.format == "none":
        return [*listing]
    return [
        min(listing, key=lambda table: arguments.format not in table.settings.get("format", []))
    ]


def _for_named(
    arguments: Arguments,
    project: ProjectFile | None,
    table: ProjectTable | None,
    path: str,
    may_be_many: bool,
) -> Arguments:
    flags = _changed(arguments, project=project and project.path, is_whole_project=False)
    if has_host_suffix(path):
        flags.format = "none"
    if project is None:
        return flags
    settings = for_language_of(path, table.settings if table else project.top, arguments.given)
    flags.varied_by_project = varied_by(settings) if flags.out_dir else []
    settings = {k: v for k, v in _suiting(settings, flags.format).items() if k not in _OF_A_BUILD}
    settings = merged(settings, arguments.given, True) | {"format": flags.format}
    try:
        axes_of(settings.get("each", []))
    except ValueError as error:
        raise FileError(project.path, str(error)) from None
    flags = _changed(flags, **(settings if may_be_many else first_variant(settings)))
    settle_language(flags)
    return flags
