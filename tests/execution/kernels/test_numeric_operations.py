"""Each numeric built-in and operator, at run time and as a constant, against NumPy.

A reference takes arrays of shape (samples, components), or (samples, columns, rows) for a matrix,
that hold int64 or float64. It need not wrap or round its result.
"""

import itertools
import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pytest
from render_text import is_opengl
from support import checked

from tint_py.core.builtins import function_table as builtin_functions
from tint_py.core.builtins import operators
from tint_py.core.evaluation import constants

SAMPLES = 1024
CONSTANT_SAMPLES = 12
CALLS_PER_SHADER = 48
DTYPES = {"bool": bool, "i32": np.int32, "u32": np.uint32, "f32": np.float32, "f16": np.float16}
FLOATS, INTEGERS = "f32 f16", "i32 u32"
NUMBERS = f"{INTEGERS} {FLOATS}"

# Tolerances, relative to the larger of 1 and the result. WGSL allows drivers no less.
EXACT = {"f32": 0, "f16": 0}
ROUNDED = {"f32": 2e-5, "f16": 3e-2}
APPROXIMATE = {"f32": 5e-4, "f16": 3e-2}

# Domains: edge values, which are tried in all pairs, and a range to draw from.
INTEGER_EDGES = [0, 1, 2, 7, 31, 32, 33, 127, 128, 255, 256, -1, -2, -7, -129, 2**31 - 1, 2**31]
ANY_INTEGER = (INTEGER_EDGES, 0, 2**32)
BIT_POSITION = ([0, 1, 8, 16, 31, 32, 33, 64, 2**31, 2**32 - 1], 0, 34)
ANY_FLOAT = ([0.0, -0.0, 0.5, -0.5, 1, -1, 1.5, -1.5, 2.5, -2.5, 0.25, 3, -4], -4, 4)
SMALL = ([0.0, 0.5, -1], -1, 1)
POSITIVE = ([0.25, 1, 2, 4], 0.25, 4)
NONZERO = ([0.25, -0.25, 1, -1, 3, -3], 0.25, 4)
HALF_RANGE = ([0.0, 0.1, 1 + 2**-10, 2**-14, 65504, -65504, 2049, -0.9], -6e4, 6e4)
HUGE = ([0.9, -0.9, -1, 3.9, 2**31, -(2**31), 2**31 - 128, 2**32, 1e20, -1e20], -5e9, 5e9)
NORMALIZED = ([0.0, 0.5, -0.5, 1, -1, 1.5, -7], -1.2, 1.2)


class Case(NamedTuple):
    """In a signature, T is each of `scalars`, N each of `widths`, and C, R and K are 2 to 4."""

    template: str
    signature: str
    scalars: str
    reference: Callable
    tolerance: dict = EXACT
    domains: tuple = ()
    widths: tuple = (1, 3)
    is_constant: Callable | None = None  # Which arguments a const-expression accepts.


def truncated_quotient(a, b):
    b = np.where(b == 0, 1, b)
    return np.abs(a) // np.abs(b) * np.sign(a) * np.sign(b)


def divides(a, b):
    return (b != 0) & ((a != -(2**31)) | (b != -1))


def shift_fits(a, n):
    return (n < 32) & (np.abs(a) * 2.0 ** (n % 32) < 2**31)


def bits(x):
    return (x[..., None] >> np.arange(32)) & 1


def leading_zeros(x):
    return (bits(x)[..., ::-1].cumsum(-1) == 0).sum(-1)


def trailing_zeros(x):
    return (bits(x).cumsum(-1) == 0).sum(-1)


def field(offset, count):
    offset = np.minimum(offset, 32)
    return offset, np.minimum(count, 32 - offset)


def extract_bits(x, offset, count, is_signed):
    offset, count = field(offset, count)
    value = (x >> offset) & ((1 << count) - 1)
    return value - is_signed * ((value << 1) & (1 << count))


def insert_bits(x, new, offset, count):
    offset, count = field(offset, count)
    mask = ((1 << count) - 1) << offset
    return (x & ~mask) | ((new << offset) & mask)


def pack(parts):
    size = 32 // parts.shape[1]
    return total((parts.astype(np.int64) % 2**size) << np.arange(0, 32, size))


def unpack(word, count, is_signed):
    size = 32 // count
    return extract_bits(word, np.arange(0, 32, size), size, is_signed)


def pack_normalized(low, scale):
    return lambda x: pack(np.floor(0.5 + np.float32(scale * np.clip(x, low, 1))))


def unpack_normalized(count, is_signed, scale):
    return lambda word: np.maximum(unpack(word, count, is_signed) / scale, -1)


def reinterpret(source, target):
    return lambda x: np.ascontiguousarray(x.astype(DTYPES[source])).view(DTYPES[target])


def total(x):
    return x.sum(1, keepdims=True)


def length(x):
    return np.sqrt(total(x * x))


def smoothstep(start, end, x):
    t = np.clip((x - start) / (end - start), 0, 1)
    return t * t * (3 - 2 * t)


def refract(incident, normal, ratio):
    cosine = total(incident * normal)
    k = 1 - ratio**2 * (1 - cosine**2)
    return np.where(k < 0, 0, ratio * incident - (ratio * cosine + np.sqrt(np.abs(k))) * normal)


def only(*values):
    return (list(values), None, None)


def arity(count):
    return "TxN " * count + "-> TxN"


def operator_cases():
    for shapes, widths in (("TxN TxN", (1, 3)), ("TxN T", (2,)), ("T TxN", (4,))):
        signature = f"{shapes} -> TxN"
        for symbol, function in (("+", np.add), ("-", np.subtract), ("*", np.multiply)):
            yield Case(f"{{}} {symbol} {{}}", signature, NUMBERS, function, ROUNDED, (), widths)
        integer = {"widths": widths, "is_constant": divides}
        yield Case("{} / {}", signature, INTEGERS, truncated_quotient, **integer)
        yield Case("{} % {}", signature, INTEGERS, lambda a, b: np.fmod(a, b + (b == 0)), **integer)
        yield Case("{} / {}", signature, FLOATS, np.divide, ROUNDED, (None, NONZERO), widths)
        operands = (only(0, 0.75, -0.75, 5.5, -5.5, 7), only(2, -2, 4, 0.5))
        yield Case("{} % {}", signature, FLOATS, np.fmod, ROUNDED, operands, widths)
    comparisons = {"<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal}
    for symbol, function in (comparisons | {"==": np.equal, "!=": np.not_equal}).items():
        scalars = NUMBERS if symbol in comparisons else f"bool {NUMBERS}"
        yield Case(f"({{}} {symbol} {{}})", "TxN TxN -> boolxN", scalars, function)
    yield Case("{} & {}", arity(2), f"bool {INTEGERS}", np.bitwise_and)
    yield Case("{} | {}", arity(2), f"bool {INTEGERS}", np.bitwise_or)
    yield Case("{} ^ {}", arity(2), INTEGERS, np.bitwise_xor)
    yield Case("{} && {}", arity(2), "bool", np.logical_and, widths=(1,))
    yield Case("{} || {}", arity(2), "bool", np.logical_or, widths=(1,))
    shift = {"signature": "TxN u32xN -> TxN", "scalars": INTEGERS, "domains": (None, BIT_POSITION)}
    yield Case("{} << {}", reference=lambda a, n: a << n % 32, is_constant=shift_fits, **shift)
    yield Case("{} >> {}", reference=lambda a, n: a >> n % 32, is_constant=shift_fits, **shift)
    yield Case("-{}", arity(1), f"i32 {FLOATS}", np.negative)
    yield Case("~{}", arity(1), INTEGERS, np.invert)
    yield Case("!{}", arity(1), "bool", np.logical_not)
    # Constant right operands take other paths through the compiler.
    for divisor in (-1, 7, -7):
        is_constant = lambda a, b=divisor: divides(a, b)  # noqa: E731
        for symbol, function in (("/", truncated_quotient), ("%", np.fmod)):
            reference = lambda a, b=divisor, function=function: function(a, b)  # noqa: E731
            template = f"{{}} {symbol} {divisor}"
            yield Case(template, arity(1), "i32", reference, is_constant=is_constant)


def matrix_cases():
    for template, signature, reference in [
        ("{} + {}", "TxCxR TxCxR -> TxCxR", np.add),
        ("{} - {}", "TxCxR TxCxR -> TxCxR", np.subtract),
        ("{} * {}", "TxCxR T -> TxCxR", lambda m, x: m * x[..., None]),
        ("{} * {}", "T TxCxR -> TxCxR", lambda x, m: m * x[..., None]),
        ("{} * {}", "TxCxR TxC -> TxR", lambda m, v: np.einsum("scr,sc->sr", m, v)),
        ("{} * {}", "TxR TxCxR -> TxC", lambda v, m: np.einsum("sr,scr->sc", v, m)),
        ("{} * {}", "TxKxR TxCxK -> TxCxR", lambda a, b: b @ a),
        ("transpose({})", "TxCxR -> TxRxC", lambda m: m.swapaxes(1, 2)),
        ("determinant({})", "TxCxC -> T", lambda m: np.linalg.det(m)[:, None]),
        ("{result}({})", "f32xCxR -> TxCxR", lambda m: m),
        ("{result}({})", "f16xCxR -> TxCxR", lambda m: m),
    ]:
        yield Case(template, signature, FLOATS, reference, ROUNDED, (SMALL, SMALL), (1,))


def conversion_cases():
    convert, same = "{result}({})", lambda x: x
    yield Case(convert, "TxN -> boolxN", NUMBERS, lambda x: x != 0)
    yield Case(convert, "boolxN -> TxN", NUMBERS, same)
    yield Case(convert, "TxN -> i32xN", INTEGERS, same)
    yield Case(convert, "TxN -> u32xN", INTEGERS, same)
    yield Case(convert, "TxN -> f32xN", NUMBERS, same, {"f32": 2**-23})
    yield Case(convert, "TxN -> f16xN", INTEGERS, same, {"f16": 2**-10}, (([0, 65504], 0, 9999),))
    yield Case(convert, "TxN -> f16xN", FLOATS, same, {"f16": 2**-10}, (HALF_RANGE,))
    for target, low, high in (("i32", -(2**31), 2**31 - 128), ("u32", 0, 2**32 - 256)):
        saturate = lambda x, low=low, high=high: np.clip(np.trunc(x), low, high)  # noqa: E731
        yield Case(convert, f"TxN -> {target}xN", "f32", saturate, domains=(HUGE,))
        yield Case(convert, f"TxN -> {target}xN", "f16", saturate, domains=(HALF_RANGE,))
    yield Case(convert, "T -> TxN", f"bool {NUMBERS}", same, widths=(4,))
    normal_bits = (([0x3C00_3C00, 0xC000_4000], 0x3C00_0400, 0x3C00_7BFF),)
    for source, target in itertools.product(["i32", "u32", "f32"], repeat=2):
        domains = normal_bits if target == "f32" != source else ()
        reference = reinterpret(source, target)
        yield Case("bitcast<{result}>({})", f"TxN -> {target}xN", source, reference, EXACT, domains)
    for word, (words, halves) in itertools.product(["i32", "u32"], [(1, 2), (2, 4)]):
        bitcast, wide, narrow = "bitcast<{result}>({})", f"{word}x{words}", f"f16x{halves}"
        yield Case(bitcast, f"{narrow} -> {wide}", "f16", reinterpret("f16", word))
        yield Case(
            bitcast, f"{wide} -> {narrow}", "f16", reinterpret(word, "f16"), EXACT, normal_bits
        )
    to_halves = reinterpret("u32", "f16")
    yield Case("unpack2x16float({})", "u32 -> f32x2", "f32", to_halves, EXACT, normal_bits)


def float_cases():
    exact = {"ceil": np.ceil, "floor": np.floor, "round": np.round, "trunc": np.trunc}
    for name, function in (exact | {"saturate": lambda x: np.clip(x, 0, 1)}).items():
        yield Case(f"{name}({{}})", arity(1), FLOATS, function)
    yield Case("step({}, {})", arity(2), FLOATS, np.less_equal)
    yield Case("modf({}).whole", arity(1), FLOATS, np.trunc)
    yield Case("modf({}).fract", arity(1), FLOATS, lambda x: np.modf(x)[0])
    yield Case("frexp({}).fract", arity(1), FLOATS, lambda x: np.frexp(x)[0], EXACT, (NONZERO,))
    yield Case("frexp({}).exp", "TxN -> i32xN", FLOATS, lambda x: np.frexp(x)[1], EXACT, (NONZERO,))
    exponents = (NONZERO, ([0, -10, 10], -10, 10))
    yield Case("ldexp({}, {})", "TxN i32xN -> TxN", FLOATS, np.ldexp, EXACT, exponents)
    halves = (only(0.0, 1, -2.5, 65504, -65504, 2**-14, 1 + 2**-12, 2048.25),)
    yield Case("quantizeToF16({})", arity(1), "f32", np.float16, EXACT, halves)
    inside_one = ([0.0, 0.5, -0.5], -0.9, 0.9)
    for name, function, *domains in [
        ("acos", np.arccos, SMALL),
        ("acosh", np.arccosh, ([1, 2], 1.25, 9)),
        ("asin", np.arcsin, SMALL),
        ("asinh", np.arcsinh, inside_one),
        ("atan", np.arctan, None),
        ("atanh", np.arctanh, inside_one),
        ("atan2", np.arctan2, NONZERO, NONZERO),
        ("cos", np.cos, None),
        ("cosh", np.cosh, None),
        ("sin", np.sin, None),
        ("sinh", np.sinh, None),
        ("tan", np.tan, SMALL),
        ("tanh", np.tanh, None),
        ("degrees", np.degrees, None),
        ("radians", np.radians, None),
        ("exp", np.exp, None),
        ("exp2", np.exp2, None),
        ("log", np.log, POSITIVE),
        ("log2", np.log2, POSITIVE),
        ("sqrt", np.sqrt, POSITIVE),
        ("inverseSqrt", lambda x: x**-0.5, POSITIVE),
        ("pow", np.power, POSITIVE, None),
        ("fract", lambda x: x - np.floor(x), None),
        ("fma", lambda a, b, c: a * b + c, None, None, None),
        ("mix", lambda a, b, t: a * (1 - t) + b * t, None, None, SMALL),
        ("smoothstep", smoothstep, SMALL, only(-3, 2, 4), None),
    ]:
        template = f"{name}({', '.join(['{}'] * len(domains))})"
        yield Case(template, arity(len(domains)), FLOATS, function, APPROXIMATE, tuple(domains))


def geometric_cases():
    coarse, vectors = only(-1, -0.5, 0, 0.5, 1), (2, 3, 4)
    for template, signature, reference, domains, widths in [
        ("length({})", "TxN -> T", length, (), (1, 4)),
        ("distance({}, {})", "TxN TxN -> T", lambda a, b: length(a - b), (), (1, 2)),
        ("normalize({})", arity(1), lambda v: v / length(v), (NONZERO,), vectors),
        ("cross({}, {})", arity(2), np.cross, (), (3,)),
        (
            "mix({}, {}, {})",
            "TxN TxN T -> TxN",
            lambda a, b, t: a + (b - a) * t,
            (SMALL,) * 3,
            (3,),
        ),
        ("reflect({}, {})", arity(2), lambda v, n: v - 2 * total(v * n) * n, (SMALL,) * 2, vectors),
        ("refract({}, {}, {})", "TxN TxN T -> TxN", refract, (coarse, coarse, only(0.5, 2)), (2,)),
        (
            "faceForward({}, {}, {})",
            arity(3),
            lambda n, a, b: np.where(total(a * b) < 0, n, -n),
            (None, coarse, coarse),
            vectors,
        ),
    ]:
        yield Case(template, signature, FLOATS, reference, APPROXIMATE, domains, widths)
    dot = lambda a, b: total(a * b)  # noqa: E731
    yield Case("dot({}, {})", "TxN TxN -> T", NUMBERS, dot, ROUNDED, widths=vectors)


def selection_cases():
    anything = f"bool {NUMBERS}"
    yield Case("all({})", "TxN -> T", "bool", lambda v: v.all(1, keepdims=True), widths=(1, 2, 4))
    yield Case("any({})", "TxN -> T", "bool", lambda v: v.any(1, keepdims=True), widths=(1, 2, 4))
    select = lambda f, t, condition: np.where(condition, t, f)  # noqa: E731
    yield Case("select({}, {}, {})", "TxN TxN bool -> TxN", anything, select)
    yield Case("select({}, {}, {})", "TxN TxN boolxN -> TxN", anything, select, widths=(4,))
    yield Case("abs({})", arity(1), NUMBERS, np.abs)
    yield Case("sign({})", arity(1), f"i32 {FLOATS}", np.sign)
    yield Case("min({}, {})", arity(2), NUMBERS, np.minimum)
    yield Case("max({}, {})", arity(2), NUMBERS, np.maximum)
    ordered = lambda x, low, high: low <= high  # noqa: E731
    yield Case("clamp({}, {}, {})", arity(3), NUMBERS, np.clip, is_constant=ordered)
    yield Case("clamp({}, 1, 3)", arity(1), NUMBERS, lambda x: np.clip(x, 1, 3), widths=(1,))


def bit_cases():
    for name, function in {
        "countOneBits": lambda x: bits(x).sum(-1),
        "countLeadingZeros": leading_zeros,
        "countTrailingZeros": trailing_zeros,
        "firstLeadingBit": lambda x: 31 - leading_zeros(np.where(x < 0, ~x, x)),
        "firstTrailingBit": lambda x: np.where(x == 0, -1, trailing_zeros(x)),
        "reverseBits": lambda x: (bits(x) << np.arange(31, -1, -1)).sum(-1),
    }.items():
        yield Case(f"{name}({{}})", arity(1), INTEGERS, function)
    fits = {"is_constant": lambda *arguments: arguments[-2] + arguments[-1] <= 32}
    positions = (BIT_POSITION, BIT_POSITION)
    template, signature = "insertBits({}, {}, {}, {})", "TxN TxN u32 u32 -> TxN"
    yield Case(template, signature, INTEGERS, insert_bits, EXACT, (None, None, *positions), **fits)
    for scalar, letter, low in (("i32", "I", -128), ("u32", "U", 0)):
        yield from integer_packing_cases(scalar, letter, low)
        extract = lambda *arguments, low=low: extract_bits(*arguments, low < 0)  # noqa: E731
        template, signature = "extractBits({}, {}, {})", "TxN u32 u32 -> TxN"
        yield Case(template, signature, scalar, extract, EXACT, (None, *positions), **fits)
    for name, count, is_signed, scale in [
        ("4x8snorm", 4, True, 127),
        ("4x8unorm", 4, False, 255),
        ("2x16snorm", 2, True, 32767),
        ("2x16unorm", 2, False, 65535),
    ]:
        packer = pack_normalized(-is_signed, scale)
        yield Case(f"pack{name}({{}})", f"Tx{count} -> u32", "f32", packer, EXACT, (NORMALIZED,))
        unpacker = unpack_normalized(count, is_signed, scale)
        yield Case(f"unpack{name}({{}})", f"u32 -> Tx{count}", "f32", unpacker, {"f32": 2**-22})
    halves = (only(0.0, -0.0, 1, -2.5, 65504, 2**-14),)
    yield Case("pack2x16float({})", "Tx2 -> u32", "f32", reinterpret("f16", "u32"), EXACT, halves)


def integer_packing_cases(scalar, letter, low):
    def bytes_of(word):
        return unpack(word, 4, low < 0)

    for template, signature, reference in [
        ("pack4x@8({})", "Tx4 -> u32", pack),
        ("pack4x@8Clamp({})", "Tx4 -> u32", lambda v: pack(np.clip(v, low, low + 255))),
        ("unpack4x@8({})", "u32 -> Tx4", bytes_of),
        ("dot4@8Packed({}, {})", "u32 u32 -> T", lambda a, b: total(bytes_of(a) * bytes_of(b))),
    ]:
        yield Case(template.replace("@", letter), signature, scalar, reference)


class Type(NamedTuple):
    scalar: str
    shape: tuple  # (components,) or (columns, rows).

    def __str__(self):
        if len(self.shape) == 2:
            return f"mat{self.shape[0]}x{self.shape[1]}<{self.scalar}>"
        return self.scalar if self.shape == (1,) else f"vec{self.shape[0]}<{self.scalar}>"

    def narrow(self, numbers):
        """Wrap or round to this type, and widen again."""
        if self.scalar in FLOATS:
            return numbers.astype(DTYPES[self.scalar]).astype(np.float64)
        return numbers.astype(np.int64).astype(DTYPES[self.scalar]).astype(np.int64)

    def literal(self, numbers):
        spell = {"bool": lambda x: str(bool(x)).lower()}.get(self.scalar, str)
        return f"{self}({', '.join(spell(x) for x in numbers.ravel().tolist())})"


class Call(NamedTuple):
    case: Case
    parameters: tuple
    result: Type

    def text(self, arguments):
        return self.case.template.format(*arguments, result=self.result)

    def __str__(self):
        return self.text(self.parameters)

    def sample(self):
        """Arguments, of which the last two begin with every pair of their edge values."""
        random, arguments, period = np.random.default_rng(1), [], 1
        domains = list(itertools.zip_longest(self.parameters, self.case.domains))
        for type, domain in reversed(domains[: len(self.parameters)]):
            usual = ANY_FLOAT if type.scalar in FLOATS else ANY_INTEGER
            edges, low, high = domain or (only(0, 1) if type.scalar == "bool" else usual)
            shape = (SAMPLES, *type.shape)
            numbers = random.choice(np.float64(edges), shape)
            if low is not None:
                numbers[SAMPLES // 2 :] = random.uniform(low, high, shape)[SAMPLES // 2 :]
            if len(arguments) < 2:
                turns = np.arange(SAMPLES // 3) // period % len(edges)
                numbers.reshape(SAMPLES, -1)[: len(turns), 0] = np.float64(edges)[turns]
                period = len(edges)
            arguments.insert(0, type.narrow(numbers))
        return arguments

    def check(self, arguments, actual):
        with np.errstate(over="ignore"):
            expected = np.broadcast_to(self.case.reference(*arguments), actual.shape)
        if self.result.scalar in FLOATS:
            expected = expected.astype(np.float64)
            allowed = self.case.tolerance[self.result.scalar] * np.maximum(np.abs(expected), 1)
            is_right = np.abs(actual - expected) <= allowed
        else:
            expected = self.result.narrow(expected)
            is_right = actual == expected
        row = np.argmin(is_right.reshape(len(actual), -1).all(1))
        shown = self.text(
            [t.literal(a[row]) for t, a in zip(self.parameters, arguments, strict=True)]
        )
        assert is_right.all(), f"{shown} is {actual[row]}, not {expected[row]}"


def calls_of(case):
    matrices = [(2, 3, 4), (3, 4, 2), (4, 2, 3)]
    for scalar, width, sizes in itertools.product(case.scalars.split(), case.widths, matrices):
        names = dict(zip("TNCRK", [scalar, width, *sizes], strict=True))
        words = re.sub("[TNCRK]", lambda m, names=names: str(names[m[0]]), case.signature)
        parts = [word.split("x") for word in words.split() if word != "->"]
        types = [Type(name, tuple(map(int, shape or [1]))) for name, *shape in parts]
        yield (case.template, words), Call(case, tuple(types[:-1]), types[-1])


FAMILIES = [operator_cases, matrix_cases, conversion_cases, float_cases, geometric_cases]
FAMILIES += [selection_cases, bit_cases]
CALLS = list({k: c for family in FAMILIES for case in family() for k, c in calls_of(case)}.values())
BATCHES = [CALLS[i : i + CALLS_PER_SHADER] for i in range(0, len(CALLS), CALLS_PER_SHADER)]
each_batch = pytest.mark.parametrize("calls", BATCHES, ids=lambda calls: f"from {calls[0]}")

# Every vector travels in a slot of four words, f16 as f32 and bool as u32.
CARRIERS = {"bool": "u32", "f16": "f32"}


def carrier(type):
    return Type(CARRIERS.get(type.scalar, type.scalar), type.shape[-1:])


def to_slots(type, numbers):
    words = numbers.astype(DTYPES[carrier(type).scalar]).view(np.uint32)
    words = words.reshape(SAMPLES, -1, type.shape[-1])
    return np.pad(words, [(0, 0), (0, 0), (0, 4 - type.shape[-1])])


def from_slots(type, slots):
    words = slots[..., : type.shape[-1]].reshape(SAMPLES, *type.shape)
    return type.narrow(words.view(DTYPES[carrier(type).scalar]))


def columns(type):
    return [f"[{i}]" for i in range(type.shape[0])] if len(type.shape) == 2 else [""]


def read_slots(type, slots):
    column, swizzle = Type(type.scalar, type.shape[-1:]), "xyzw"[: type.shape[-1]]
    parts = [
        f"{column}(bitcast<{carrier(type)}>(inputs[row][{next(slots)}].{swizzle}))"
        for _ in columns(type)
    ]
    return f"{type}({', '.join(parts)})"


def write_slots(type, value, slots):
    padding = ", 0" * (4 - type.shape[-1])
    words = Type("u32", type.shape[-1:])
    stores = [
        f"outputs[row][{next(slots)}] = vec4u(bitcast<{words}>({carrier(type)}(v{c})){padding});"
        for c in columns(type)
    ]
    return f"{{ let v: {type} = {value}; {' '.join(stores)} }}"


@each_batch
def test_at_run_time(compute, calls):
    if is_opengl(compute):  # GLSL has no f16.
        calls = [call for call in calls if "f16" not in f"{call} {call.result}"]
    samples = [call.sample() for call in calls]
    reads, writes, statements, inputs = itertools.count(), itertools.count(), [], []
    for call, arguments in zip(calls, samples, strict=True):
        value = call.text([read_slots(type, reads) for type in call.parameters])
        statements.append(write_slots(call.result, value, writes))
        inputs += map(to_slots, call.parameters, arguments)
    outputs = np.zeros((SAMPLES, next(writes), 4), np.uint32)
    source = f"""
        enable f16;
        @group(0) @binding(0) var<storage> inputs: array<array<vec4u, {next(reads)}>, {SAMPLES}>;
        @group(0) @binding(1)
        var<storage, read_write> outputs: array<array<vec4u, {outputs.shape[1]}>, {SAMPLES}>;
        @compute @workgroup_size(64)
        fn main(@builtin(global_invocation_index) index: u32) {{
            let row = index % {SAMPLES};
            {" ".join(statements)}
        }}"""
    _, outputs = compute(source, np.hstack(inputs), outputs, workgroups=(SAMPLES // 64, 1, 1))
    for call, arguments in zip(calls, samples, strict=True):
        slots, outputs = np.hsplit(outputs, [len(columns(call.result))])
        call.check(arguments, from_slots(call.result, slots))


def flatten(constant):
    if isinstance(constant, constants.Composite):
        return [flatten(element) for element in constant.elements]
    return constant.value


def evaluate(expressions):
    text = "".join(f"const c{i} = {expression};" for i, expression in enumerate(expressions))
    program = checked("enable f16;" + text)
    return [flatten(declared.initializer.constant) for declared in program.unit.declarations]


@each_batch
def test_as_constants(calls):
    for call in calls:
        arguments, rows = call.sample(), np.arange(SAMPLES)
        if call.case.is_constant:
            rows = rows[call.case.is_constant(*arguments).all(1)]
        rows = np.random.default_rng(2).choice(rows, CONSTANT_SAMPLES)
        literals = [
            map(t.literal, a[rows]) for t, a in zip(call.parameters, arguments, strict=True)
        ]
        values = evaluate(map(call.text, zip(*literals, strict=True)))
        call.check([a[rows] for a in arguments], np.reshape(values, (-1, *call.result.shape)))


def test_every_const_function_and_operator_has_a_case():
    tested = {
        word for call in CALLS for word in re.findall(r"\w+|[^\w\s(){},]+", call.case.template)
    }
    functions = builtin_functions.BUILTIN_FUNCTIONS.values()
    wanted = {function.name for function in functions if function.traits & builtin_functions.CONST}
    wanted |= {*operators.UNARY_OPERATORS, *operators.BINARY_OPERATORS}
    assert wanted - tested == set()
