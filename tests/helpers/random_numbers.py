"""Random straight-line WGSL on scalars and vectors of every width, with constants mixed in.

Floats hold only small whole numbers and halves, so every result is exact on every device. A
constant gets its name from `let`, which no rule for const-expressions can reject.
"""

import random

import numpy as np

LANES = 4
INPUTS = 4  # Words for each lane.
OUTPUTS = 12  # Likewise, for each program.
RESULTS = LANES * OUTPUTS
BROWSER_SCALARS = ["i32", "u32", "f32", "f16", "bool"]
EVERY_SCALAR = [*BROWSER_SCALARS, "i64", "u64", "f64", "i16", "u16"]
NUMBERS = [
    0,
    1,
    2,
    3,
    5,
    15,
    16,
    31,
    33,
    63,
    64,
    255,
    2**15,
    2**31 - 1,
    2**31,
    2**32 - 7,
    2**32 - 1,
]
_ON_INTEGERS = """
    {0}+{1} {0}-{1} {0}*{1} {0}/{1} {0}%{1} {0}&{1} {0}|{1} {0}^{1} ~{0} abs({0}) min({0},{1})
    max({0},{1}) clamp({0},{1},{2}) countOneBits({0}) countLeadingZeros({0}) reverseBits({0})
    countTrailingZeros({0}) firstLeadingBit({0}) firstTrailingBit({0})
""".split()
_ON_FLOATS = """
    {0}+{1} {0}-{1} {0}*{1} -{0} abs({0}) min({0},{1}) max({0},{1}) floor({0}/2) round({0}/2)
    trunc({0}/2) ceil({0}/2) sign({0}) step({0},{1}) fma({0},{1},{2}) saturate({0})
""".split()
_ON_BOOLS = ["{0}&{1}", "{0}|{1}", "{0}=={1}", "{0}!={1}", "!{0}"]


def named(scalar, width):
    return scalar if width == 1 else f"vec{width}<{scalar}>"


def inputs(seed):
    return np.uint32(random.Random(seed).choices(NUMBERS, k=LANES * INPUTS))


def shader(seeds, scalars=EVERY_SCALAR):
    """It reads `inputs`, and writes `OUTPUTS` words of `results` for each lane and seed."""
    needs = {"f16": "enable f16;", "i16": "enable wgpu_int16;"}
    bodies = "".join(
        f"{{ let at = (lane * {len(seeds)} + {index}) * {OUTPUTS};\n{_Body(seed, scalars).text}}}\n"
        for index, seed in enumerate(seeds)
    )
    return f"""{"".join(needs.get(scalar, "") for scalar in scalars)}
        @group(0) @binding(0) var<storage> inputs: array<u32>;
        @group(0) @binding(1) var<storage, read_write> results: array<u32>;
        @compute @workgroup_size({LANES}) fn main(@builtin(local_invocation_index) lane: u32) {{
        {bodies} }}"""


class _Body:
    def __init__(self, seed, scalars):
        self.random, self.scalars, self.text, self.names = random.Random(seed), scalars, "", []
        self.pick = self.random.choice
        for index in range(OUTPUTS):
            scalar, width = self.pick(scalars), self.random.randint(1, 4)
            value = self.value(scalar, width, 3)
            parts = [f"{value}[{i}]" for i in range(width)] if width > 1 else [value]
            if scalar[0] == "f":
                parts = [f"i32({part})" for part in parts]
            elif scalar[1:] == "64":
                parts += [f"{part} >> 32" for part in parts]
            total = " + ".join(f"u32({part}) * {2 * i + 1}u" for i, part in enumerate(parts))
            self.text += f"results[at + {index}] = {total};\n"

    def let(self, scalar, width, text):
        name = f"v{len(self.names)}"
        self.names.append((name, scalar, width))
        self.text += f"let {name}: {named(scalar, width)} = {text};\n"
        return name

    def value(self, scalar, width, depth):
        known = [name for name, *type in self.names if type == [scalar, width]]
        if known and self.random.random() < 0.2:
            return self.pick(known)
        forms = [self.constant, self.input]
        if depth:
            forms = [self.constant, self.conversion, self.conversion, self.swizzle, self.select]
            forms += [self.operation] * 3 + [self.construction] * 3 * (width > 1)
            forms += [self.comparison] * 3 * (scalar == "bool")
            forms += [self.shift, self.bitcast] * (scalar[0] in "iu")
        return self.let(scalar, width, self.pick(forms)(scalar, width, depth - 1))

    def constant(self, scalar, width, depth):
        def literal():
            if scalar == "bool" or scalar[0] == "f":
                return f"{scalar}({self.random.randint(-3, 3)})"
            bits = int(scalar[1:])
            least = -(2 ** (bits - 1)) if scalar[0] == "i" else 0
            number = self.pick(NUMBERS) * self.pick([1, -1, 2**32 + 1])
            number = (number - least) % 2**bits + least
            return (
                f"{scalar}({number % 2**64}lu)" if abs(number) >= 2**63 else f"{scalar}({number})"
            )

        return f"{named(scalar, width)}({', '.join(literal() for _ in range(width))})"

    def input(self, scalar, width, depth):
        words = [f"inputs[lane * {INPUTS} + {self.random.randrange(INPUTS)}]" for _ in range(width)]
        return self.converted(f"{named('u32', width)}({', '.join(words)})", "u32", scalar, width)

    def converted(self, text, source, scalar, width):
        if scalar[0] == "f" and source[0] in "iu":
            text = f"{named('i32', width)}({text}) % 4"
        return f"{named(scalar, width)}({text})"

    def conversion(self, scalar, width, depth):
        source = self.pick(self.scalars)
        return self.converted(self.value(source, width, depth), source, scalar, width)

    def construction(self, scalar, width, depth):
        parts, left = [], width
        while left:
            size = self.random.randint(1, min(left, width - 1))
            parts.append(self.value(scalar, size, self.pick([0, depth])))
            left -= size
        return f"{named(scalar, width)}({', '.join(parts)})"

    def swizzle(self, scalar, width, depth):
        size = self.random.randint(2, 4)
        letters = "".join(self.random.choices("xyzw"[:size], k=width))
        return f"{self.value(scalar, size, depth)}.{letters}"

    def select(self, scalar, width, depth):
        a, b = (self.value(scalar, width, depth) for _ in range(2))
        return f"select({a}, {b}, {self.value('bool', self.pick([1, width]), depth)})"

    def comparison(self, scalar, width, depth):
        compared = self.pick([each for each in self.scalars if each != "bool"])
        a, b = (self.value(compared, width, depth) for _ in range(2))
        return f"{a} {self.pick(['<', '<=', '>', '>=', '==', '!='])} {b}"

    def operation(self, scalar, width, depth):
        template = self.pick({"b": _ON_BOOLS, "f": _ON_FLOATS}.get(scalar[0], _ON_INTEGERS))
        if scalar == "f64":  # Lavapipe does not round a double's halves to even.
            template = template.replace("round", "floor")
        operands = [self.value(scalar, width, depth) for _ in range(template.count("{"))]
        text, type = template.format(*operands), named(scalar, width)
        return f"clamp({text}, {type}(-20), {type}(20))" if scalar[0] == "f" else text

    def shift(self, scalar, width, depth):
        value, count = self.value(scalar, width, depth), self.value("u32", width, depth)
        return f"{value} {self.pick(['<<', '>>'])} {count}"

    def bitcast(self, scalar, width, depth):
        other = {"i": "u", "u": "i"}[scalar[0]] + scalar[1:]
        return f"bitcast<{named(scalar, width)}>({self.value(other, width, depth)})"
