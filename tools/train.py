"""The work that a profile-guided build learns from. `setup.py` runs it on the first pass's build.

It uses this repository's shaders alone, and so none that the benchmarks time.
"""

from contextlib import suppress
from pathlib import Path

import tint_py

ROOT = Path(__file__).resolve().parent.parent
# The examples are like users' shaders, so they should outweigh the thousands of tiny test cases.
EXAMPLE_ROUNDS = 200


def main() -> None:
    examples = [path.read_text(encoding="utf-8") for path in ROOT.glob("examples/*.wgsl")]
    if not examples:
        raise SystemExit(f"there are no shaders to train on in {ROOT}")
    for _ in range(EXAMPLE_ROUNDS):
        for source in examples:
            tint_py.compile(source)
    # What never runs is made small rather than fast, so each other part gets a turn.
    for path in [*ROOT.glob("examples/**/*.w[eg]sl"), *ROOT.glob("test/tint/**/*.wgsl")]:
        with suppress(tint_py.CompileError):
            module = tint_py.compile(path, dialect="wgpu")
            _ = module.spvasm
            tint_py.load(module.spirv, dialect="wgpu")


if __name__ == "__main__":
    main()
