"""The inputs of `fuzz.py --modules`: SPIR-V modules, changed at random.

The originals are the shaders of tests/spirv, plain, optimised and with debug information, and what
this compiler makes of its own test cases. Most changes leave a module nearly right, to get far.
"""

from __future__ import annotations

import random
import subprocess
import tempfile
from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from mutants import ROOT, RUN, Input

import tint_py
from tint_py.core.spirv import opcodes as op
from tint_py.core.spirv.grammar import INSTRUCTIONS

MODULE = "main.spv"
OPTIONS: dict[str, Any] = {
    "base_vertex": 0,
    "base_instance": 0,
    "storage_formats": {"*": "r32float"},
}
SHADERS = ROOT / "tests" / "spirv"
NUMBERS = [0, 1, 2, 3, 4, 5, 8, 12, 16, 31, 32, 64, 255, 2**16, 0x7F800000, 2**31, 2**32 - 1]
# Those that have the same operands can stand for one another.
ALIKE: dict[str, list[int]] = {}
for _code, _form in INSTRUCTIONS.items():
    if _code < 5000 or _code == op.OpDemoteToHelperInvocation:
        ALIKE.setdefault(str(_form.operands), []).append(_code)

Instructions = list[list[int]]  # Each is an opcode and its operands.


def _output(command: str, *arguments: str | Path, given: bytes = b"") -> bytes:
    return subprocess.run(
        [*command.split(), *arguments], input=given, capture_output=True, check=True
    ).stdout


def _optimised(module: bytes) -> bytes:
    return _output("spirv-opt -O --scalar-block-layout - -o -", given=module)


@cache
def compiled(path: Path, variant: str = "plain") -> bytes:
    """A module, a shader of tests/spirv, or WGSL. Other variants are "optimised" and "debug"."""
    if variant == "optimised":
        return _optimised(compiled(path))
    if path.suffix == ".spv":
        return path.read_bytes()
    if path.suffix == ".spvasm":
        return _output("spirv-as --target-env spv1.4 -o -", path)
    if path.suffix == ".wgsl":
        return tint_py.load(path).compile(debug_info=variant == "debug").spirv
    flags = "vulkan1.3 -gV" if variant == "debug" else "vulkan1.1"
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, MODULE)
        _output(f"glslang -V --target-env {flags} -e main -o", output, path)
        return _optimised(output.read_bytes()) if path.suffix == ".hlsl" else output.read_bytes()


def _split(module: bytes) -> tuple[list[int], Instructions]:
    words, at, found = array("I", module).tolist(), 5, []
    while at < len(words):
        found.append([words[at] & 0xFFFF, *words[at + 1 : at + (words[at] >> 16)]])
        at += words[at] >> 16
    return words[:5], found


def _pick(rng: random.Random, code: Instructions) -> int:
    """Names and other text are a large part of a module, and matter little."""
    tries = [rng.randrange(len(code)) for _ in range(4)]
    return next((at for at in tries if not op.OpSource <= code[at][0] <= op.OpLine), tries[0])


def _result(instruction: list[int]) -> int:
    form = INSTRUCTIONS.get(instruction[0])
    index = 1 + form.has_type if form and form.has_result else len(instruction)
    return instruction[index] if index < len(instruction) else 0


def _change_id(rng: random.Random, code: Instructions) -> None:
    """Put another in its place: one with the same opcode or type, or any at all."""
    at = _pick(rng, code)
    changed = code[at] = code[at].copy()
    index = rng.randrange(len(changed))
    old = next((each for each in code if _result(each) == changed[index]), None)
    if not index or old is None or old is changed:
        return _change_number(rng, code)
    likeness = rng.choice([slice(0, 1), slice(0, 1), slice(1, 2), slice(0, 0)])
    is_label = old[0] == op.OpLabel
    others = [each for each in (code if is_label else code[:at]) if each[likeness] == old[likeness]]
    changed[index] = _result(rng.choice(others or code))


def _change_number(rng: random.Random, code: Instructions) -> None:
    at = _pick(rng, code)
    changed = code[at] = code[at].copy()
    index = max(rng.randrange(len(changed)) for _ in range(2))
    step = (changed[index] + rng.choice([-1, 1])) & 0xFFFF_FFFF
    changed[index] = rng.choice(
        [step, rng.choice(NUMBERS), changed[index] ^ 1 << rng.randrange(32)]
    )


def _change_opcode(rng: random.Random, code: Instructions) -> None:
    at = _pick(rng, code)
    old = code[at][0]
    form = INSTRUCTIONS.get(old)
    alike = ALIKE.get(str(form.operands), [old]) if form else [old]
    near = sorted(alike, key=lambda other: abs(other - old))[: rng.choice([6, 1000])]
    code[at] = [rng.choice(near if rng.random() < 0.9 else list(INSTRUCTIONS)), *code[at][1:]]


def _change_branch(rng: random.Random, code: Instructions) -> None:
    branches = [at for at, each in enumerate(code) if op.OpLoopMerge <= each[0] <= op.OpSwitch]
    at = rng.choice(branches or [0])
    near = code[max(at - 40, 0) : at + 40]
    labels = [each[-1] for each in near if each[0] == op.OpLabel]
    places = [index for index, word in enumerate(code[at]) if index and word in labels]
    if places and code[at][0] != op.OpLabel:
        code[at] = code[at].copy()
        code[at][rng.choice(places)] = rng.choice(labels)
    else:
        code[at] = [rng.choice([op.OpReturn, op.OpKill, op.OpUnreachable])]


def _change_length(rng: random.Random, code: Instructions) -> None:
    at = _pick(rng, code)
    code[at] = rng.choice([code[at][:-1] or code[at], [*code[at], rng.choice(code[at])]])


def _move(rng: random.Random, code: Instructions) -> None:
    at = _pick(rng, code)
    moved = code[at] if rng.random() < 0.2 else code.pop(at)
    if rng.random() < 0.6:
        code.insert(max(at + rng.randint(-8, 8), 0), moved)


# Each stands as many times as it should be likely.
CHANGES: list[Callable[[random.Random, Instructions], None]] = [
    *[_change_id] * 4,
    *[_change_number, _change_opcode] * 2,
    *(_change_branch, _change_length, _move),
]


class ModuleMutants:
    """An input depends only on its seed and on the originals."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        ours = sorted((ROOT / "test" / "tint").rglob("*.wgsl"))
        theirs = sorted(p for p in SHADERS.iterdir() if p.suffix not in (".wgsl", ".slang"))
        given = [path for folder in folders for path in sorted(folder.rglob("*.spv"))]
        self.groups = [given] if folders else [theirs, ours]
        self.original = lru_cache(maxsize=1)(self._original)

    def _original(self, run: int) -> tuple[list[int], Instructions]:
        rng = random.Random(f"run {run}")
        while True:  # Some test cases are meant not to compile.
            path = rng.choice(rng.choice(self.groups))
            variants = ["plain", "plain", "debug"] + ["optimised"] * 2 * (path.suffix != ".wgsl")
            with suppress(tint_py.CompileError):
                return _split(compiled(path, rng.choice(variants)))

    def make(self, seed: int) -> Input:
        rng = random.Random(seed)
        header, original = self.original(seed // RUN)
        code = original.copy()
        for _ in range(rng.choice([1, 1, 1, 2, 3])):
            rng.choice(CHANGES)(rng, code)
        words = array("I", header)
        for each in code:
            words.append(len(each) << 16 | each[0] & 0xFFFF)
            words.extend(each[1:])
        data = bytearray(words)
        if rng.random() < 0.05:
            at = rng.randrange(len(data))
            data[at : rng.choice([at + 1, len(data)])] = rng.randbytes(rng.randrange(2))
        return Input({MODULE: data.decode(errors="surrogateescape")}, {}, {})
