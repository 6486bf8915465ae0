"""Functions that are written into the WGSL, for instructions that no built-in function matches.

In their text, `T` is the type that each is for, `U` is as many unsigned integers that can
hold its bits, `S` as many `u32`s and `B` as many `bool`s.
"""

from __future__ import annotations

import math
import re
from typing import Final

from tint_py.core.typesystem.kinds import BOOL_KIND, U32_KIND, U64_KIND
from tint_py.reader.spirv import expressions as make
from tint_py.reader.spirv import types
from tint_py.reader.spirv.translating.context import Reader
from tint_py.reader.spirv.tree import Term
from tint_py.reader.spirv.types import ValueType

_TEXTS: Final = {
    # WGSL's `%` has the sign of the dividend. These have that of the divisor.
    "mod": "(x: T, y: T) -> T { return x - y * floor(x / y); }",
    "smod": """(x: T, y: T) -> T {
        let r = x % y;
        return select(r, r + y, (r != T()) & ((r < T()) != (y < T())));
    }""",
    # WGSL may assume that no float is NaN or infinite, so these look at the bits.
    "is_nan": "(x: T) -> B { return (bitcast<U>(x) & U(0x7fffffff)) > U(0x7f800000); }",
    "is_inf": "(x: T) -> B { return (bitcast<U>(x) & U(0x7fffffff)) == U(0x7f800000); }",
    "is_nan_wide": "(x: T) -> B { return (bitcast<U>(x) << S(1)) > U(0xffe0000000000000lu); }",
    "is_inf_wide": "(x: T) -> B { return (bitcast<U>(x) << S(1)) == U(0xffe0000000000000lu); }",
    **{
        f"n{name}": f"""(a: T, b: T) -> T {{
            let a_is_nan = (bitcast<U>(a) & U(0x7fffffff)) > U(0x7f800000);
            let b_is_nan = (bitcast<U>(b) & U(0x7fffffff)) > U(0x7f800000);
            return select(select({name}(a, b), a, b_is_nan), b, a_is_nan);
        }}"""
        for name in ("min", "max")
    },
    # And it refuses a constant that is.
    "from_bits": "(bits: U) -> T { return bitcast<T>(bits); }",
    "mul_high": """(a: T, b: T) -> T {
        let half = U(16);
        let mask = T(0xffff);
        let low = (a & mask) * (b & mask);
        let first = (a >> half) * (b & mask) + (low >> half);
        let second = (a & mask) * (b >> half) + (first & mask);
        return (a >> half) * (b >> half) + (first >> half) + (second >> half);
    }""",
    "inverse2": """(m: T) -> T {
        return T(m[1].y, -m[0].y, -m[1].x, m[0].x) * (1 / determinant(m));
    }""",
    "inverse3": """(m: T) -> T {
        let rows = T(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
        return transpose(rows) * (1 / determinant(m));
    }""",
    "inverse4": """(m: T) -> T {
        let s = cross(m[0].xyz, m[1].xyz);
        let t = cross(m[2].xyz, m[3].xyz);
        let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;
        let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;
        let x = vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t));
        let y = vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t));
        let z = vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s));
        let w = vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s));
        return transpose(T(x, y, z, w)) * (1 / (dot(s, v) + dot(t, u)));
    }""",
    "ballot_below": """(ballot: T, end: u32) -> T {
        let counts = min(max(T(end), T(0, 32, 64, 96)) - T(0, 32, 64, 96), T(32));
        return ballot & select((T(1) << counts) - 1, ~T(), counts == T(32));
    }""",
    "ballot_first": """(ballot: T) -> u32 {
        let bits = firstTrailingBit(ballot) | T(0, 32, 64, 96);
        return min(min(bits.x, bits.y), min(bits.z, bits.w));
    }""",
    "ballot_last": """(ballot: T) -> u32 {
        let bits = vec4i(firstLeadingBit(ballot) | T(0, 32, 64, 96));
        return u32(max(max(bits.x, bits.y), max(bits.z, bits.w)));
    }""",
}
_PLACEHOLDER: Final = re.compile(r"\b[TUSB]\b")


def call(r: Reader, helper: str, type: ValueType, result: ValueType, arguments: list[Term]) -> Term:
    wanted = "_".join([helper.rstrip("234").removesuffix("_wide"), *re.findall(r"\w+", type.name)])
    if wanted not in r.helpers:
        count = type.count if type.form == types.NUMERIC else 1
        spellings = {
            "T": type.name,
            "U": types.numeric(U64_KIND if type.kind.bits == 64 else U32_KIND, count).name,
            "S": types.numeric(U32_KIND, count).name,
            "B": types.numeric(BOOL_KIND, count).name,
        }
        r.helpers[wanted] = name = r.names.take(wanted)
        body = _PLACEHOLDER.sub(lambda found: spellings[found[0]], _TEXTS[helper])
        r.declarations.append(f"fn {name}{body}")
    return make.call(r.helpers[wanted], result, arguments).at_run_time(0)


def not_finite(r: Reader, type: ValueType, value: float) -> Term:
    bits = 0x7FC00000 if math.isnan(value) else 0x7F800000 if value > 0 else 0xFF800000
    pattern = make.unsigned(bits)
    pattern.text = f"{bits:#x}u"
    return make.convert(call(r, "from_bits", types.F32, types.F32, [pattern]), type)
