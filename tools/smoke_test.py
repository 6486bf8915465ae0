"""Tries each part of an installed package once. cibuildwheel runs it on every wheel.

smoke_test.py compiled|pure   the build that must be installed
"""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import numpy as np

import tint_py

SHADER = """
@group(0) @binding(0) var<storage, read_write> values: array<f32>;
@compute @workgroup_size(4) fn main(@builtin(global_invocation_id) id: vec3u) {
    values[id.x] *= 2;
}
"""
FILES = 8  # Enough for two worker processes.


def command(*words: str | Path) -> str:
    program = shutil.which("tint-py", path=sysconfig.get_path("scripts"))
    assert program, "the command is not installed"
    return subprocess.check_output([program, *words], encoding="utf-8")


def main(build: str, folder: Path) -> None:
    assert f"({build} build)" in command("--version")
    program = tint_py.load(SHADER)
    spirv = program.compile().spirv
    assert tint_py.compile(SHADER, parser="tatsu").spirv == spirv  # The grammar is installed,
    assert "export" in program.typescript(minify=True)  # and so is the TypeScript.

    values = np.arange(4, dtype=np.float32)
    program.run({"values": values})
    assert values.tolist() == [0, 2, 4, 6]

    for index in range(FILES):
        (folder / f"{index}.wgsl").write_text(SHADER)
    command(folder, "--format", "spirv", "--out-dir", folder, "--jobs", "2")
    assert [path.read_bytes() for path in folder.glob("*.spv")] == [spirv] * FILES
    assert "values" in command(folder / "0.wgsl", "-f", "none", "--dump-inspector-bindings")
    print(f"The {build} build works, on Python {sys.version.split()[0]} and NumPy {np.__version__}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
