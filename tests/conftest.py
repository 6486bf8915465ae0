import os
import tempfile

import support

from tint_py.api.build import BUILD

# `make test` puts spirv-tools and lavapipe here when it can get them from conda-forge.
TOOLS = support.ROOT / ".tools"
os.environ["PATH"] = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
for driver in TOOLS.glob("share/vulkan/icd.d/lvp_icd.*.json"):
    os.environ.setdefault("VK_DRIVER_FILES", str(driver))
    os.environ.setdefault("VK_ICD_FILENAMES", str(driver))
os.environ.setdefault("XDG_RUNTIME_DIR", tempfile.gettempdir())


def pytest_addoption(parser):
    parser.addoption(
        "--workarounds", default="all", help="a vendor, or none, for the execution tests"
    )
    parser.addoption("--update-expected", action="store_true", help="rewrite the expected files")
    parser.addoption(
        "--build", choices=["compiled", "pure"], help="the build that must be imported"
    )


def pytest_configure(config):
    support.workarounds = config.getoption("--workarounds")
    support.update_expected = config.getoption("--update-expected")
    wanted = config.getoption("--build")
    assert wanted in (None, BUILD), f"wanted the {wanted} build, but imported the {BUILD} one"


def pytest_report_header():
    return f"tint-py: the {BUILD} build"
