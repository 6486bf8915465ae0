"""The `tint-py` command. It is outside the package so that it runs before that is imported."""

import gc
import os


def main() -> None:
    gc.disable()  # Importing makes no garbage. `run_as_process` turns the collector on again.
    from tint_py.cli.main import run_as_process

    # Every write has been flushed and every worker has ended, so Python's own exit would only free
    # objects. `python -m tint_py` keeps that exit, which profilers and coverage tools need.
    os._exit(run_as_process())
