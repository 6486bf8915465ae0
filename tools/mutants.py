"""The inputs of fuzz.py: the project's shaders and WESL projects, changed at random.

A file of test/projects holds one project. A line `--- PATH` starts each of its files.
"""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
SHADER, PROJECT = "main.wgsl", "main.wesl"  # The main file of each kind of input.
RUN = 32  # So many seeds in a row start from one original, so that few files need writing.

TOKEN = re.compile(r"\s+|\d[\w.]*|\w+|->|::|&&|\|\||\+\+|--|(?:<<|>>|[-+*/%&|^<>=!])=?|.", re.S)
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
        "package super lib constants",
    )
]
FAMILY_OF = {word: family for family in FAMILIES for word in family}
NUMBERS = """
    0 1 2 3 4 16 31 32 255 65536 -1 0u 1u 1i 0.0 -0.0 0.5 1f 1h 65504 3e38 1e-45 0x1p-149f
    2147483647 -2147483648 4294967295 9223372036854775807
""".split()
WRAPPERS = """
    (#) -# ~# (*&#) (#+#) (#*1) (2.0*#) (#-1u) (#/0.5f) (1<<#) array(#,#)[1] vec2(#).y vec3(#,1,#).z
    select(#,#,true) select(1,2,#<#) max(#,1) abs(#) f32(#) u32(#) bitcast<i32>(#) ldexp(#,1)
""".split()
BLOCKS = [
    "{ # }",
    "if true { # }",
    "@diagnostic(off, a.b) { # }",
    "{ let a = 1; var b: f32 = 2; const c = 3u; # }",
    "if false { } else { # }",
    "if false { return; } #",
    "loop { # break; }",
    "loop { continuing { # break if true; } }",
    "for (var n = 0; n < 2; n++) { # continue; }",
    "switch 0 { case 1 { } default { # } }",
]
FEATURES = ["A", "B", "C"]
CONSTANTS: list[float] = [0, 1, 4, -1, 2**31, 2**63 - 1, 0.5, -0.0, 1e300, True]
WESL_WORDS = """
    @if(A) @if(!B) @if(A&&C) @if(false) @elif(B) @else public private import as * { } ,
    package:: super:: super::super:: lib:: constants:: package::main:: @!wildcardable;
    @diagnostic(off,wildcard_shadow) @if(A){ self
""".split()
IMPORTS = ["import #;", "public import #;", "import # as $;", "public import # as $;"]
TOML_VALUES = r"""
    "" "." ".." "dep" "dep/shaders" "lib" "main.wesl" "nowhere/.." "C:x" "\u0000" "\u001b" "auto"
    1 1e999 true [] [1] [[]] {} {path=1} {path="."} {path="dep",package="x"} 1979-05-27
""".split()


class Input(NamedTuple):
    files: dict[str, str]
    features: dict[str, bool]
    constants: dict[str, float]


class Tokens:
    def __init__(self, source: str) -> None:
        self.all: list[str] = TOKEN.findall(source) or [""]
        self.names = list(filter(str.isidentifier, self.all)) or ["x"]

    def pick(self, rng: random.Random) -> int:
        """The place of any token. Blank space stands for the one before it."""
        at = int(rng.random() * len(self.all))
        return max(at - self.all[at].isspace(), 0)

    def with_one(self, at: int, new: str) -> str:
        return "".join([*self.all[:at], new, *self.all[at + 1 :]])

    def with_every(self, old: str, new: str) -> str:
        return "".join([new if token == old else token for token in self.all])


tokens_of = lru_cache(maxsize=256)(Tokens)
Mutation = Callable[[random.Random, str], str]


def _change_token(rng: random.Random, source: str) -> str:
    tokens = tokens_of(source)
    at, other = tokens.pick(rng), tokens.all[tokens.pick(rng)]
    choices = ["", other, f"{tokens.all[at]} {other}", rng.choice(rng.choice(FAMILIES))]
    return tokens.with_one(at, rng.choice(choices))


def _swappability(token: str) -> int:
    """Most names are keywords, types or attributes, which little else can stand in for."""
    return 2 if token in FAMILY_OF or token[:1].isdigit() else token.isidentifier()


def _change_in_kind(rng: random.Random, source: str) -> str:
    """Swap a token for one like it: once, or everywhere, so that its uses still agree."""
    tokens = tokens_of(source)
    at = max([tokens.pick(rng) for _ in range(3)], key=lambda i: _swappability(tokens.all[i]))
    old = tokens.all[at]
    if rng.random() < 0.2:
        new = rng.choice(WRAPPERS).replace("#", old)
    else:
        new = rng.choice(FAMILY_OF.get(old, NUMBERS if old[:1].isdigit() else tokens.names))
    return tokens.with_every(old, new) if rng.random() < 0.3 else tokens.with_one(at, new)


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


def _add_wesl_word(rng: random.Random, source: str) -> str:
    word = rng.choice(WESL_WORDS) + " "
    if rng.random() < 0.5:
        lines = source.split("\n")
        at = rng.randrange(len(lines))
        return "\n".join([*lines[:at], word + lines[at], *lines[at + 1 :]])
    tokens = tokens_of(source)
    at = tokens.pick(rng)
    return tokens.with_one(at, word + tokens.all[at])


def _change_toml_value(rng: random.Random, source: str) -> str:
    lines = source.split("\n")
    at = rng.randrange(len(lines))
    keys = [lines[at].partition("=")[0], "root", "exclude", "dependencies", "dependencies.lib"]
    lines[at] = f"{rng.choice(keys)}= {rng.choice(TOML_VALUES)}"
    return "\n".join(lines)


# Each stands as many times as it should be likely.
OF_WGSL: list[Mutation] = [*[_change_in_kind] * 4, _change_statement, _change_token, _change_byte]
OF_WESL: list[Mutation] = [*OF_WGSL, *[_add_wesl_word] * 3]
OF_TOML: list[Mutation] = [_change_toml_value, _change_toml_value, _change_token, _change_byte]


def _change_project(rng: random.Random, files: dict[str, str]) -> None:
    name, other = rng.choices(list(files), k=2)
    source, luck = files[name], rng.random()
    word, other_word = (
        rng.choice(tokens_of(source).names),
        rng.choice(tokens_of(files[other]).names),
    )
    if luck < 0.02 and name != PROJECT:
        del files[name]
    elif name.endswith(".toml"):
        files[name] = rng.choice(OF_TOML)(rng, source)
    elif luck < 0.1:  # So that names of different modules clash.
        files.update({n: tokens_of(t).with_every(word, other_word) for n, t in files.items()})
    elif luck < 0.2:
        module = other.rpartition(".")[0].replace("/", "::")
        path = (
            f"{rng.choice(['package::', 'super::', ''])}{module}::{rng.choice([other_word, '*'])}"
        )
        files[name] = rng.choice(IMPORTS).replace("#", path).replace("$", word) + source
    elif luck < 0.25:
        files[name] += rng.choice(files[other].split("\n"))
    else:
        files[name] = rng.choice(OF_WESL)(rng, source)


def _scattered(rng: random.Random, source: str) -> dict[str, str]:
    """A shader as a project. Each declaration but the entry points goes to one of three modules."""
    paths = {PROJECT: "package::main", "a.wesl": "package::a", "lib/b.wesl": "lib::b"}
    imports, bodies = dict.fromkeys(paths, ""), dict.fromkeys(paths, "")
    for declaration in re.findall(r"(?ms)^\S.*?(?:[;}]\s*(?=^[@a-z])|\Z)", source):
        named = re.search(r"\b(?:fn|struct|alias|const|override|var(?:<.*?>)?) (\w+)", declaration)
        is_entry_point = re.search("@(compute|vertex|fragment)", declaration)
        home = rng.choice(list(paths)) if named and not is_entry_point else PROJECT
        bodies[home] += declaration
        for user in paths.keys() - {home} if named else ():
            path = paths[home].replace("package", "app" if "/" in user else "package")
            imports[user] += f"import {path}::{named and named[1]};\n"
    return {name: imports[name] + bodies[name] for name in paths}


class Mutants:
    """A third are projects. An input depends only on its seed and on the originals."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        areas = defaultdict(list)
        for folder in folders or (ROOT / "test" / "tint", ROOT / "examples"):
            for path in sorted(folder.rglob("*.wgsl")):
                area = path.parent.relative_to(folder).parts[:1]
                areas[area].append(re.sub(r" *//.*", "", path.read_text(encoding="utf-8")))
        self.shaders = [shader for area in areas.values() for shader in area]
        # Thousands of generated shaders must not crowd out the others, nor long ones take the time.
        weights = [len(area) ** -0.7 / max(len(s), 300) for area in areas.values() for s in area]
        self.weights = list(accumulate(weights))
        self.projects = []
        for path in sorted((ROOT / "test" / "projects").glob("*.txt")):
            parts = re.split(r"(?m)^--- (.*)\n", path.read_text(encoding="utf-8"))
            self.projects.append(dict(zip(parts[1::2], parts[2::2], strict=True)))
        self.original = lru_cache(maxsize=1)(self._original)

    def _original(self, run: int) -> dict[str, str]:
        rng = random.Random(f"run {run}")
        (shader,) = rng.choices(self.shaders, cum_weights=self.weights)
        if run % 3:
            return {SHADER: shader}
        return rng.choice(self.projects) if rng.random() < 0.7 else _scattered(rng, shader)

    def make(self, seed: int) -> Input:
        rng = random.Random(seed)
        files = dict(self.original(seed // RUN))
        changes = range(rng.choice([1, 1, 2, 3]))
        if SHADER in files:
            for _ in changes:
                files[SHADER] = rng.choice(OF_WGSL)(rng, files[SHADER])
            return Input(files, {}, {})
        for _ in changes:
            _change_project(rng, files)
        constants = {"N": 2, "K": 1.5} | {rng.choice("NKXXXXXX"): rng.choice(CONSTANTS)}
        return Input(files, {name: rng.random() < 0.5 for name in FEATURES}, constants)
