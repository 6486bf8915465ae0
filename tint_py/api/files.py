"""Reads shaders, and replaces output files only with whole ones."""

from __future__ import annotations

import contextlib
import os
import sys

from tint_py.core.diagnostics import Diagnostic


class FileError(Exception):
    def __init__(self, path: str, message: str) -> None:
        super().__init__(path, message)
        self.diagnostic = Diagnostic("error", message, path, 0, 0, 0, 0)


def display_name(path: str) -> str:
    return "<stdin>" if path == "-" else path


def has_shader_suffix(path: str) -> bool:
    return path.lower().endswith(".wgsl")


def read_text(path: str) -> str:
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            return file.read().decode("utf-8-sig")
    except OSError as error:
        raise FileError(display_name(path), f"cannot read it: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = f"not UTF-8: line {line} has the byte 0x{error.object[error.start]:02x}"
        raise FileError(display_name(path), message + "; save the file as UTF-8") from None


def write_bytes(path: str, data: bytes, make_folders: bool = False) -> None:
    try:
        if make_folders:
            os.makedirs(os.path.dirname(path), exist_ok=True)
        if path == "-":
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        elif _is_stream(path):
            with open(path, "ab") as stream:
                stream.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise FileError(
            "<stdout>" if path == "-" else path, f"cannot write it: {error.strerror}"
        ) from None


def _is_stream(path: str) -> bool:
    """A device or pipe must be written to, not replaced, as must a file behind /dev/stdout."""
    is_descriptor = path.startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/"))
    return is_descriptor or (os.path.exists(path) and not os.path.isfile(path))


def _replace(path: str, data: bytes) -> None:
    temporary = os.path.join(os.path.dirname(path), f".tint-py-{os.urandom(8).hex()}")
    try:
        with open(temporary, "xb") as file:
            file.write(data)
        if os.path.exists(path):
            os.chmod(temporary, os.stat(path).st_mode)
        os.replace(temporary, path)
    except BaseException:
        with contextlib.suppress(OSError):
            os.unlink(temporary)
        raise
