"""`pytest --wgsl-coverage`. It is outside the package, so that other runs do not import that."""

from __future__ import annotations

import os
from contextlib import ExitStack
from typing import Any

import pytest

_FROM_A_WORKER = "wgsl_coverage"


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    group = parser.getgroup("tint-py")
    group.addoption(
        "--wgsl-coverage",
        action="store_true",
        help="print the lines of shaders that no simulated run, call or draw reached",
    )
    group.addoption("--wgsl-lcov", metavar="FILE", help="do that, and write them as LCOV")
    # pytest rewrites the asserts of every package that comes with a plug-in. That would make all
    # of the compiler slow to import, and pytest has no public way to decline it.
    getattr(pluginmanager.rewrite_hook, "_must_rewrite", set()).discard("tint_py")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("wgsl_coverage") or config.getoption("wgsl_lcov"):
        config.pluginmanager.register(_Gatherer(config))


class _Gatherer:
    """Under pytest-xdist each worker has one, and sends what it has to the controller's."""

    def __init__(self, config: pytest.Config) -> None:
        from tint_py import coverage

        self.config = config
        self.failure = ""
        stack = ExitStack()
        self.covered = stack.enter_context(coverage())
        config.add_cleanup(stack.close)

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        # A worker that crashed has sent nothing.
        if gathered := getattr(node, "workeroutput", {}).get(_FROM_A_WORKER):
            self.covered.merge(gathered)

    @pytest.hookimpl(trylast=True)  # After the last fixtures, which may run shaders too.
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if hasattr(self.config, "workeroutput"):
            self.config.workeroutput[_FROM_A_WORKER] = self.covered.exported()
        elif path := self.config.getoption("wgsl_lcov"):
            try:
                self.covered.write_lcov(self.config.invocation_params.dir / path)
            except OSError as error:
                self.failure = str(error)
                session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        from tint_py.api.running.coverage import table

        folder = os.path.join(self.config.invocation_params.dir, "")
        files = {name.removeprefix(folder): file for name, file in self.covered.files.items()}
        terminalreporter.section("WGSL coverage")
        terminalreporter.write_line(table(files) if files else "No shader was simulated.")
        if self.failure:
            terminalreporter.write_line(self.failure, red=True)
