"""The work that a build learns from. `setup.py` runs it.

With `--list`, it prints the functions that the examples run on the pure build. Without, it is the
training for a profile-guided build. It uses this repository's shaders alone, and so none that the
benchmarks time.
"""

import sys
from contextlib import suppress
from pathlib import Path
from types import FrameType

import tint_py

ROOT = Path(__file__).resolve().parent.parent
# The examples are like users' shaders, so they should outweigh the thousands of tiny test cases.
EXAMPLE_ROUNDS = 200


def write_every_target(program: tint_py.Program) -> None:
    program.compile()
    for entry_point in program.entry_points:
        for write in (program.msl, program.hlsl, program.glsl):
            with suppress(tint_py.CompileError):  # Each language lacks something.
                write(entry_point=entry_point)


def compile_examples(rounds: int) -> None:
    examples = [path.read_text(encoding="utf-8") for path in ROOT.glob("examples/*.wgsl")]
    if not examples:
        raise SystemExit(f"there are no shaders to train on in {ROOT}")
    for source in examples * rounds:
        write_every_target(tint_py.load(source))


def list_functions() -> None:
    """A line each, such as `tint_py.ir.builder Builder.add`."""
    called: set[str] = set()

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call":
            called.add(f"{frame.f_globals['__name__']} {frame.f_code.co_qualname}")

    compile_examples(1)  # What only the first compile runs is left out.
    sys.setprofile(note)
    compile_examples(1)
    sys.setprofile(None)
    print(*called, sep="\n")


def train() -> None:
    compile_examples(EXAMPLE_ROUNDS)
    # What never runs is made small rather than fast, so each other part gets a turn.
    for path in [*ROOT.glob("examples/**/*.w[eg]sl"), *ROOT.glob("test/tint/**/*.wgsl")]:
        with suppress(tint_py.CompileError):
            program = tint_py.load(path, dialect="wgpu")
            write_every_target(program)
            module = program.compile()
            _ = module.spvasm
            tint_py.load(module.spirv, dialect="wgpu")


if __name__ == "__main__":
    list_functions() if "--list" in sys.argv else train()
