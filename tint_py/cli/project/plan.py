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
from tint_py.cli.project.settings import FLAGS, Settings, first_variant, for_language_of, merged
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
    return plan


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
    sharing: dict[tuple[ProjectFile | None, ProjectTable | None], list[str]] = {}
    for path in paths:
        found = nearest(os.path.dirname(path))
        project = read(found) if found else None
        tables = _tables_for(path, project, arguments, may_be_many) if project else [None]
        if not tables:
            plan.remarks.append(note(path, f"this is left out, since {found} excludes it"))
        for table in tables:
            sharing.setdefault((project, table), []).append(path)
    for (project, table), alike in sharing.items():
        for kind in _kinds(alike):
            flags = _for_named(arguments, project, table, kind[0], may_be_many)
            plan.groups += (
                _without_themselves(kind, flags) if project else [ShaderGroup(kind, [flags])]
            )
    if not arguments.is_batch and len(plan.groups) == 1 and not plan.groups[0].formats[0].each:
        plan.single = plan.groups[0].formats[0]
    return plan


def _without_themselves(paths: list[str], flags: Arguments) -> Iterator[ShaderGroup]:
    """A hook names every file that has changed, even one that `include` adds to the others."""
    included = {os.path.realpath(path): path for path in flags.include}
    by_own: dict[str | None, list[str]] = {}
    for path in paths:
        by_own.setdefault(included.get(os.path.realpath(path)), []).append(path)
    for own, alike in by_own.items():
        yield ShaderGroup(alike, [_changed(flags, include=[p for p in flags.include if p != own])])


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
    settings = {k: v for k, v in _suiting(settings, flags.format).items() if k not in _OF_A_BUILD}
    settings = merged(settings, arguments.given, True) | {"format": flags.format}
    try:
        axes_of(settings.get("each", []))
    except ValueError as error:
        raise FileError(project.path, str(error)) from None
    flags = _changed(flags, **(settings if may_be_many else first_variant(settings)))
    settle_language(flags)
    return flags
