"""Reads shaders, and replaces output files only with whole ones."""

from __future__ import annotations

import os
from collections.abc import Iterable

from tint_py.core.diagnostics.diagnostic import Diagnostic
from tint_py.core.limits import MAX_SOURCE_LENGTH

_USUAL_SIZE = 64 * 1024
_SPIRV_MAGIC = b"\x07\x23\x02\x03"


class FileError(Exception):
    def __init__(self, path: str, message: str) -> None:
        super().__init__(path, message)
        self.diagnostic = Diagnostic("error", message, path, 0, 0, 0, 0)


def display_name(path: str) -> str:
    return "<stdin>" if path == "-" else path


def has_shader_suffix(path: str) -> bool:
    return path.lower().endswith((".wgsl", ".wesl"))


def has_wesl_suffix(path: str) -> bool:
    return path.lower().endswith(".wesl")


def has_spirv_suffix(path: str) -> bool:
    return path.lower().endswith(".spv")


def read_bytes(path: str) -> bytes:
    """The contents of a file, or of standard input for "-"."""
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            data = file.read(_USUAL_SIZE)  # `read` allocates all that it is asked for.
            if len(data) == _USUAL_SIZE:
                data += file.read(MAX_SOURCE_LENGTH)  # A device or a pipe may never end.
    except OSError as error:
        raise FileError(display_name(path), f"cannot read it: {error.strerror}") from None
    if len(data) > MAX_SOURCE_LENGTH:
        raise FileError(display_name(path), f"too large: the limit is {MAX_SOURCE_LENGTH:,} bytes")
    return data


def read_text(path: str) -> str:
    data = read_bytes(path)
    if data.startswith((_SPIRV_MAGIC, _SPIRV_MAGIC[::-1])):
        how = 'name it .spv, or give --input-format spirv (language="spirv" in Python)'
        raise FileError(display_name(path), f"this is a SPIR-V module, not text: {how}")
    try:
        return data.decode().removeprefix("\N{BYTE ORDER MARK}")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = f"not UTF-8: line {line} has the byte 0x{error.object[error.start]:02x}"
        raise FileError(display_name(path), message + "; save the file as UTF-8") from None


def read_shader(path: str, language: str | None) -> str | bytes:
    """WGSL's text, or a SPIR-V module's bytes."""
    is_spirv = language == "spirv" or (language is None and has_spirv_suffix(path))
    return read_bytes(path) if is_spirv else read_text(path)


class writing:
    """For `with`: blames a file for the failure of what is done inside."""

    def __init__(self, path: str) -> None:
        self.path = path

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if isinstance(error, OSError) and not isinstance(error, BrokenPipeError):
            raise FileError(self.path, f"cannot write it: {error.strerror}") from None


def replace_files(contents: Iterable[tuple[str, bytes]]) -> None:
    """Write all of these files, or none: each is made whole beside its place, then moved there."""
    moves: list[tuple[str, str, str]] = []
    try:
        for path, data in contents:
            real = os.path.realpath(path)
            temporary = os.path.join(os.path.dirname(real), f".tint-py-{os.urandom(8).hex()}")
            with writing(path), open(temporary, "xb") as file:
                moves.append((path, temporary, real))
                file.write(data)
                if os.path.exists(real):
                    os.chmod(temporary, os.stat(real).st_mode)
        for path, temporary, real in moves:
            with writing(path):
                os.replace(temporary, real)
    except BaseException:
        for _, temporary, _ in moves:
            try:
                os.unlink(temporary)
            except OSError:
                pass
        raise
