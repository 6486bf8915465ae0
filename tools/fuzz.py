#!/usr/bin/env python3
"""Mutate the project's shaders, and expect a CompileError or a module that spirv-val passes.

An input depends only on its seed and on the shaders, so `--seed N --count 1` repeats one.
"""

from __future__ import annotations

import argparse
import random
import re
import subprocess
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

import tint_py
from tint_py.cli.diagnostics import as_text

ROOT = Path(__file__).resolve().parent.parent

TOKEN = re.compile(r"\s+|\d[\w.]*|\w+|->|&&|\|\||\+\+|--|(?:<<|>>|[-+*/%&|^<>=!])=?|.", re.DOTALL)
# Swapping a word for another of its family tends to leave a shader valid.
FAMILIES = [
    family.split()
    for family in (
        "i32 u32 f32 f16 bool",
        "vec2 vec3 vec4 array",
        "vec2f vec3f vec4f vec3i vec3u vec2h mat2x2f mat3x3f mat4x2f",
        "var let const override",
        "function private workgroup uniform storage immediate",
        "read write read_write",
        "vertex fragment compute",
        "break continue return discard",
        "if while switch",
        "true false",
        "x y z w xy yx xyz",
        "+ - * / %",
        "& | ^ << >>",
        "< > <= >= == !=",
        "&& ||",
        "= += -= *= /= %= &= |= ^= <<= >>=",
        "abs sign sqrt floor fract normalize saturate countOneBits dpdx",
        "min max pow step dot distance",
    )
]
FAMILY_OF = {word: family for family in FAMILIES for word in family}
NUMBERS = """
    0 1 2 3 4 16 31 32 255 65536 -1 0u 1u 1i 0.0 -0.0 0.5 1f 1h 65504 3e38 1e-45 0x1p-149f
    2147483647 -2147483648 4294967295 9223372036854775807
""".split()
WRAPPERS = ["(#)", "-#", "(*&#)", "(# + #)", "array(#, #)[1]", "vec2(#).y", "select(#, #, true)"]
BLOCKS = [
    "{ # }",
    "if true { # }",
    "if false { } else { # }",
    "if false { return; } #",
    "loop { # break; }",
    "loop { continuing { # break if true; } }",
    "for (var n = 0; n < 2; n++) { # continue; }",
    "switch 0 { case 1 { } default { # } }",
]


def _change_token(rng: random.Random, source: str) -> str:
    tokens = TOKEN.findall(source) or [""]
    solid = [i for i, token in enumerate(tokens) if not token.isspace()] or [0]
    at, other = rng.choice(solid), tokens[rng.choice(solid)]
    tokens[at] = rng.choice(["", other, f"{tokens[at]} {other}", rng.choice(list(FAMILY_OF))])
    return "".join(tokens)


def _change_in_kind(rng: random.Random, source: str) -> str:
    """Swap a token for one like it: once, or everywhere, so that its uses still agree."""
    tokens = TOKEN.findall(source)
    names = [token for token in tokens if token.isidentifier() and token not in FAMILY_OF]
    swappable = [i for i, token in enumerate(tokens) if token in FAMILY_OF or token[0].isalnum()]
    if not swappable or not names:
        return source
    # Most names are keywords, types or attributes, which little else can stand in for.
    at = min(rng.choices(swappable, k=3), key=lambda i: tokens[i] in names)
    old = tokens[at]
    if old in FAMILY_OF:
        new = rng.choice(FAMILY_OF[old])
    elif rng.random() < 0.3:
        new = rng.choice(WRAPPERS).replace("#", old)
    else:
        new = rng.choice(NUMBERS if old[0].isdigit() else names)
    if rng.random() < 0.3:
        return "".join(new if token == old else token for token in tokens)
    return "".join([*tokens[:at], new, *tokens[at + 1 :]])


def _change_statement(rng: random.Random, source: str) -> str:
    lines = source.split("\n")
    statements = [i for i, line in enumerate(lines) if line[:1] == " " and line.endswith(";")]
    at, other = rng.choices(statements or range(len(lines)), k=2)
    wrapped = rng.choice(BLOCKS).replace("#", lines[at])
    lines[at] = rng.choice(["", lines[other] + lines[at], wrapped, wrapped])
    return "\n".join(lines)


def _change_byte(rng: random.Random, source: str) -> str:
    data = bytearray(source.encode(errors="surrogateescape"))
    at = rng.randrange(len(data) + 1)
    data[at : at + rng.randrange(3)] = rng.randbytes(rng.randrange(2))
    return data.decode(errors="surrogateescape")


MUTATIONS: dict[Callable[[random.Random, str], str], int] = {
    _change_in_kind: 5,
    _change_statement: 2,
    _change_token: 2,
    _change_byte: 2,
}


def load_shaders() -> list[list[str]]:
    """Shaders without their comments, by area, so that thousands of generated ones count once."""
    areas = defaultdict(list)
    for folder in (ROOT / "test" / "tint", ROOT / "examples"):
        for path in sorted(folder.rglob("*.wgsl")):
            area = path.parent.relative_to(folder).parts[:1]
            areas[area].append(re.sub(r" *//.*", "", path.read_text(encoding="utf-8")))
    return list(areas.values())


def mutant(shaders: list[list[str]], seed: int) -> str:
    rng = random.Random(seed)
    source = rng.choice(rng.choice(shaders))
    count = rng.choice([1, 1, 1, 2, 3])
    for mutate in rng.choices(list(MUTATIONS), list(MUTATIONS.values()), k=count):
        source = mutate(rng, source)
    return source


def check(source: str, validated: set[int]) -> str:
    """Say how the compile ended, or raise if it went wrong. `validated` holds modules' hashes."""
    try:
        spirv = tint_py.compile(source).spirv
    except tint_py.CompileError as error:
        assert "error: " in as_text(error.diagnostics)
        return "refused"
    if hash(spirv) in validated:
        return "compiled to a module seen before"
    command = ["spirv-val", "--target-env", "vulkan1.1", "-"]
    verdict = subprocess.run(command, input=spirv, capture_output=True)
    assert verdict.returncode == 0, (verdict.stdout + verdict.stderr).decode(errors="replace")
    validated.add(hash(spirv))
    return "compiled"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first input's seed")
    parser.add_argument("--count", type=int, default=10_000, help="how many inputs to try")
    parser.add_argument("--keep", type=Path, default=Path("build/fuzz"), help="where failures go")
    arguments = parser.parse_args()
    shaders = load_shaders()
    validated: set[int] = set()
    outcomes: Counter[str] = Counter()
    for done, seed in enumerate(range(arguments.seed, arguments.seed + arguments.count), 1):
        source = mutant(shaders, seed)
        try:
            outcomes[check(source, validated)] += 1
        except Exception:
            outcomes["failed"] += 1
            arguments.keep.mkdir(parents=True, exist_ok=True)
            path = arguments.keep / f"{seed}.wgsl"
            path.write_bytes(source.encode(errors="surrogateescape"))
            print(f"{path}: {traceback.format_exc(limit=-2)}", flush=True)
        if done % 10_000 == 0 or done == arguments.count:
            tally = ", ".join(f"{count} {outcome}" for outcome, count in sorted(outcomes.items()))
            print(f"{done} inputs: {tally}", flush=True)
    return 1 if outcomes["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
