"""Runs the command in this process, which is much quicker than starting it."""

import io
import shlex
import signal
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from tint_py.cli.main import main


class Printed(NamedTuple):
    stdout: bytes
    stderr: str


def call(line, status=0):
    output, errors = io.TextIOWrapper(io.BytesIO()), io.TextIOWrapper(io.BytesIO())
    with redirect_stdout(output), redirect_stderr(errors):
        returned = main(shlex.split(line))
    printed = Printed(output.buffer.getvalue(), errors.buffer.getvalue().decode())
    assert returned == status, printed.stderr
    return printed


def heed_ctrl_c():
    """For a child, which would inherit that a test run in the background ignores it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def save(files):
    """Write each text to its path."""
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def snapshot():
    """Every file under the current folder, with its bytes."""
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}
