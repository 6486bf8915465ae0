"""Writes a run's outputs, and never over a file that it read."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence

from tint_py.api.files import FileError, replace_files, writing
from tint_py.cli.command_line import Arguments
from tint_py.cli.streams import encoded, is_stream, write_output
from tint_py.core.annotations import Any

Output = tuple[str, str | bytes]  # A path, and its text or its binary.


class OutputWriter:
    def __init__(self) -> None:
        self._inputs: set[object] = set()
        self._written: set[str] = set()

    def protect(self, inputs: Iterable[str]) -> None:
        self._inputs.update(filter(None, (_identity(0 if p == "-" else p) for p in inputs)))

    def write(self, outputs: Sequence[Output], make_folders: bool = False) -> None:
        """If one output cannot be written, no file is replaced."""
        files, streams = [], []
        for path, content in outputs:
            if path != "-" and _identity(path) in self._inputs:
                raise FileError(path, "the output would overwrite an input")
            if is_stream(path):
                streams.append((path, content))
            else:
                self._claim(path, make_folders)
                files.append((path, encoded(content)))
        for path, content in streams:
            write_output(path, content)
        if files:
            replace_files(files)

    def _claim(self, path: str, make_folders: bool) -> None:
        folder, name = os.path.split(path)
        if name in ("", os.curdir, os.pardir):
            raise FileError(path, "cannot write it: this names a directory, not a file")
        real = os.path.normcase(os.path.realpath(path))
        if real in self._written:
            raise FileError(path, "two outputs would be written here")
        self._written.add(real)
        if make_folders:
            with writing(path):
                os.makedirs(folder or os.curdir, exist_ok=True)


def _identity(file: str | int) -> object:
    """What is the same for every name of a regular file. A terminal may be read and written."""
    if not os.path.isfile(file):
        return None
    status = os.stat(file)
    if status.st_ino or isinstance(file, int):
        return status.st_dev, status.st_ino
    return os.path.normcase(os.path.realpath(file))  # Some network drives number no file.


def outputs_of(
    arguments: Arguments, output: str | bytes | None, source_map: dict[str, Any] | None
) -> list[Output]:
    """What one shader gives for -o and --source-map."""
    outputs: list[Output] = []
    target = arguments.output_name or "-"
    if output is not None:
        outputs.append((target, output))
    if source_map is not None:
        mapped = target if arguments.format == "wgsl" else "-"  # In TypeScript it is a string.
        text = _placed_source_map(source_map, arguments.source_map, mapped)
        outputs.append((arguments.source_map, text))
    return outputs


def _placed_source_map(source_map: dict[str, Any], path: str, mapped: str) -> str:
    """The map of the file `mapped`, as a file at `path`, from where its readers seek the others."""
    import json

    folder = os.curdir if is_stream(path) else os.path.dirname(os.path.abspath(path))
    names = source_map["sources"]
    placed = {**source_map, "sources": [_url(n, folder) if os.path.exists(n) else n for n in names]}
    if not is_stream(mapped):
        placed["file"] = _url(mapped, folder)
    return json.dumps(placed) + "\n"


def _url(path: str, folder: str) -> str:
    """A relative URL. Only what a URL's parser would misread is escaped, so it reads as a path."""
    import re

    try:
        path = os.path.relpath(path, folder)
    except ValueError:
        pass  # It is on another drive.
    path = path.replace(os.sep, "/")
    return re.sub(r"[%#?\\\0-\x1f]", lambda found: f"%{ord(found[0]):02X}", path)


def make_rule(target: str, inputs: Iterable[str]) -> bytes:
    """A rule with no recipe, as Make, Ninja and CMake read it."""
    names = [_escaped(path) for path in dict.fromkeys(inputs) if path != "-"]
    return os.fsencode(" ".join([_escaped(target, is_target=True) + ":", *names]) + "\n")


def _escaped(path: str, is_target: bool = False) -> str:
    import re

    if re.search(r"[\n\r]", path):
        raise FileError(path, "a Make rule cannot hold a name with a line break")
    # Make has no way to escape some of these, and Ninja would misread its way for the rest.
    if unfit := re.search(r"[;|=%]" if is_target else r"[;|=]", path):
        raise FileError(path, f"a Make rule cannot hold a name with '{unfit[0]}'")
    # Backslashes are doubled only before one that escapes. The colon of `C:/` needs none.
    path = path.replace(os.sep, "/").replace("$", "$$")
    return re.sub(r"(\\*)([ \t#]|:(?!/))", r"\1\1\\\2", path)
