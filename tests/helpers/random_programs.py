"""Random well-typed programs, each with an evaluation that shares nothing with the compiler.

A piece of a program is its text and a Python function of a frame, which maps names to values.
Composites are lists. A variable or pointer is a reference: a list and an index into it.
An index that is out of bounds picks the last element, which is the outcome that we promise.
"""

import copy
import itertools
import operator
import random
from collections.abc import Callable
from typing import NamedTuple

MASK = 0xFFFF_FFFF
NUMBERS = [0, 1, 2, 3, 4, 5, 7, 31, 32, 33, 255, 2**31 - 1, 2**31, 2**32 - 2, 2**32 - 1]
INPUTS = 3  # How many u32 arguments a program takes.
INVOCATIONS = 8  # With different inputs, so that control flow diverges.

PRELUDE = """
var<private> trace: u32;
fn note(x: u32) -> u32 { trace = trace * 31u + x + 1u; return x; }
"""


class Type(NamedTuple):
    scalar: str
    shape: str = ""  # Or "vec" or "array".
    count: int = 1

    def __str__(self):
        if self.shape == "array":
            return f"array<{self.scalar}, {self.count}>"
        return f"vec{self.count}<{self.scalar}>" if self.shape else self.scalar

    def of(self, scalar):
        return self._replace(scalar=scalar)

    def zero(self):
        return [0] * self.count if self.shape else 0


I32, U32, BOOL = Type("i32"), Type("u32"), Type("bool")
COMPOSITES = [Type("i32", "array", 4), Type("u32", "array", 3)]
COMPOSITES += [Type("i32", "vec", 3), Type("u32", "vec", 2), Type("bool", "vec", 2)]
TYPES = [I32, I32, I32, U32, U32, U32, BOOL, *COMPOSITES]

# What a program in wgpu's dialect has as well.
NATIVE_SCALARS = ["i64", "u64", "i16", "u16"]
NATIVE_COMPOSITES = [Type("i64", "vec", 2), Type("u64", "array", 2)]
NATIVE_COMPOSITES += [Type("i16", "array", 3), Type("u16", "vec", 3)]
NATIVE_NUMBERS = [2**15 - 1, 2**15, 2**16 - 1, 2**32, 2**32 + 1, 2**63 - 1, 2**63, 2**64 - 1]


class Code(NamedTuple):
    text: str
    run: Callable


class Name(NamedTuple):
    text: str
    type: Type
    kind: str  # "let", "var", "pointer", or "counter" for a variable that only its loop writes.
    space: str = "function"


class Function(NamedTuple):
    name: str
    parameters: list
    result: Type
    body: Code


class Jump(NamedTuple):
    kind: str
    value: object = None


def bits(scalar):
    return 1 if scalar == "bool" else int(scalar[1:])


def wrap(scalar, number):
    least = -(2 ** (bits(scalar) - 1)) if scalar[0] == "i" else 0
    return (number - least) % 2 ** bits(scalar) + least


def divide(a, b):
    """The minimum divided by -1 wraps to itself."""
    return a if b == 0 else abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
    "%": lambda a, b: a - b * divide(a, b) if b else 0,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
}
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
LOGIC = {"&": operator.and_, "|": operator.or_, "==": operator.eq, "!=": operator.ne}


def arithmetic(symbol, type):
    function = ARITHMETIC[symbol]
    return (lambda a, b: function(a, b % bits(type.scalar))) if symbol in ("<<", ">>") else function


def integer_functions(width):
    return [
        ("(~{})", operator.invert),
        ("abs({})", abs),
        ("min({}, {})", min),
        ("max({}, {})", max),
        ("clamp({}, {}, {})", lambda x, low, high: min(max(x, low), high)),
        ("countOneBits({})", lambda x: (x % 2**width).bit_count()),
        ("countLeadingZeros({})", lambda x: width - (x % 2**width).bit_length()),
    ]


def componentwise(type, function, *arguments):
    if not type.shape:
        return wrap(type.scalar, function(*arguments))
    columns = [a if isinstance(a, list) else [a] * type.count for a in arguments]
    return [wrap(type.scalar, function(*parts)) for parts in zip(*columns, strict=True)]


def apply(template, type, function, *operands):
    return Code(
        template.format(*[operand.text for operand in operands]),
        lambda frame: componentwise(type, function, *[operand.run(frame) for operand in operands]),
    )


def literal(type, number):
    value = wrap(type.scalar, number & 1 if type.scalar == "bool" else number)
    text = ["false", "true"][value] if type.scalar == "bool" else f"{type.scalar}({value})"
    if abs(value) >= 2**63:  # No abstract integer holds it.
        text = f"{type.scalar}({value % 2**64}lu)"
    if type.shape:
        text = f"{type}({', '.join([text] * type.count)})"
    return Code(text, lambda frame: [value] * type.count if type.shape else value)


def read(reference):
    holder, index = reference
    return copy.copy(holder[index])


def write(reference, value):
    """In place, so that references to a composite's elements stay good."""
    holder, index = reference
    if isinstance(value, list):
        holder[index][:] = value
    else:
        holder[index] = value


def load(place):
    return Code(place.text, lambda frame: read(place.run(frame)))


def sequence(statements):
    def run(frame):
        for statement in statements:
            if jump := statement.run(frame):
                return jump
        return None

    return Code("\n".join(statement.text for statement in statements), run)


def note(frame, number):
    trace = frame["trace"]
    write(trace, (read(trace) * 31 + number + 1) & MASK)
    return number


def observe(value, type):
    """A statement that adds a value to the trace."""
    parts = [f"seen[{i}]" for i in range(type.count)] if type.shape else ["seen"]
    total = " + ".join(f"u32({part}) * {2 * i + 1}u" for i, part in enumerate(parts))

    def run(frame):
        seen = value.run(frame)
        numbers = seen if type.shape else [seen]
        note(frame, sum(number * (2 * i + 1) for i, number in enumerate(numbers)) & MASK)

    return Code(f"{{ let seen = {value.text}; note({total}); }}", run)


def assign(place, value):
    return Code(f"{place.text} = {value.text};", lambda f: write(place.run(f), value.run(f)))


def update(place, type, symbol, value):
    def run(frame):
        reference = place.run(frame)
        write(
            reference,
            componentwise(type, arithmetic(symbol, type), read(reference), value.run(frame)),
        )

    return Code(f"{place.text} {symbol}= {value.text};", run)


def repeat(text, condition, body, continuing):
    def run(frame):
        while condition.run(frame):
            jump = body.run(frame)
            if jump and jump.kind != "continue":
                return jump if jump.kind == "return" else None
            if continuing.run(frame):
                break
        return None

    return Code(text, run)


class Program:
    """`text` declares a function `name` of `INPUTS` u32s, and `evaluate` gives its result."""

    def __init__(self, seed, natives=()):
        composites = [type for type in NATIVE_COMPOSITES if type.scalar in natives]
        self.integers = ["i32", "u32", *natives]
        self.composites = COMPOSITES + composites
        self.types = [*TYPES, *map(Type, [*natives] * 2), *composites]
        self.numbers = NUMBERS + NATIVE_NUMBERS * bool(natives)
        self.random = random.Random(seed)
        self.prefix = f"p{seed}_"
        self.serial = 0
        self.functions = []
        # Only the last function names `lent`, so that pointers to it alias nothing.
        shared, lent = [
            Name(self.fresh(), self.pick(self.types), "var", "private") for _ in range(2)
        ]
        self.globals = [shared, lent]
        self.text = "".join(f"var<private> {g.text}: {g.type};\n" for g in self.globals)
        for _ in range(self.random.randrange(3)):
            space = "private" if self.chance(0.2) else "function"
            type = lent.type if space == "private" else self.pick(self.types)
            value = Name(self.fresh(), self.pick(self.types), "let")
            parameters = [Name(self.fresh(), type, "pointer", space), value]
            self.random.shuffle(parameters)
            self.function(parameters, self.pick(self.types), [shared], 2)
        inputs = [Name(self.fresh(), U32, "let") for _ in range(INPUTS)]
        self.function(inputs, U32, self.globals, 4)
        self.name = self.functions[-1].name

    def evaluate(self, inputs):
        """The result and the trace."""
        frame = {g.text: ([g.type.zero()], 0) for g in self.globals} | {"trace": ([0], 0)}
        return [self.invoke(self.functions[-1], inputs, frame), read(frame["trace"])]

    def invoke(self, function, arguments, frame):
        names = [parameter.text for parameter in function.parameters]
        return function.body.run(frame | dict(zip(names, arguments, strict=True))).value

    def pick(self, choices):
        return self.random.choice(choices)

    def chance(self, probability):
        return self.random.random() < probability

    def fresh(self):
        self.serial += 1
        return f"{self.prefix}{self.serial}"

    def function(self, parameters, result, visible, length):
        self.scope, self.result, self.calls_left = visible + parameters, result, 2
        statements = [self.declaration("var", self.pick(self.types))]
        statements += [self.statement(2, ["return"]) for _ in range(length)]
        statements += [observe(load(self.whole(n)), n.type) for n in self.scope if n.kind == "var"]
        body = sequence([*statements, self.jump("return")])
        name = self.fresh()
        declared = ", ".join(
            f"{p.text}: " + (f"ptr<{p.space}, {p.type}>" if p.kind == "pointer" else str(p.type))
            for p in parameters
        )
        self.text += f"fn {name}({declared}) -> {result} {{\n{body.text}\n}}\n"
        self.functions.append(Function(name, parameters, result, body))

    # References.

    def whole(self, name):
        text = f"(*{name.text})" if name.kind == "pointer" else name.text
        return Code(text, lambda frame: frame[name.text])

    def place(self, type, depth, kinds=("var", "pointer"), space=None, shapes=("array", "vec")):
        """A reference to this type, if the scope has one."""
        names = [
            name
            for name in self.scope
            if name.kind in kinds and space in (None, name.space)
            if name.type == type or (name.type.shape in shapes and Type(name.type.scalar) == type)
        ]
        if not names:
            return None
        name = self.pick(names)
        base = self.whole(name)
        if name.type == type:
            return base
        contents = Code(base.text, lambda frame: operator.getitem(*base.run(frame)))
        return self.element(contents, name.type, depth)

    def element(self, composite, type, depth):
        counters = [name for name in self.scope if name.kind == "counter"]
        if counters and self.chance(0.5):
            index = load(self.whole(self.pick(counters)))
        elif self.chance(0.3):
            index = literal(I32, self.random.randrange(type.count))
        else:
            index = self.expression(Type(self.pick(self.integers)), depth - 1)
        return Code(
            f"{composite.text}[{index.text}]",
            lambda frame: (composite.run(frame), min(index.run(frame) % 2**64, type.count - 1)),
        )

    # Expressions. None but a literal is constant, so no rule for constants can reject a program.

    def expression(self, type, depth):
        if depth <= 0:
            return self.leaf(type)
        forms = [self.call, self.call, self.read]
        if type.shape:
            forms += [self.construct]
        if type.shape != "array":
            forms += [self.select, self.convert]
            if type.scalar == "bool":
                forms += [self.compare, self.compare, self.compare, self.logic, self.logic]
            else:
                forms += [self.arithmetic] * 5 + [self.integer_function]
        if not type.shape:
            forms += [self.extract, self.noted]
        return self.pick(forms)(type, depth) or self.expression(type, depth)

    def operand(self, type, depth):
        if self.chance(0.3):
            return literal(type, self.pick(self.numbers))
        return self.expression(type, depth - 1)

    def leaf(self, type):
        names = [name for name in self.scope if name.type == type]
        if names:
            name = self.pick(names)
            if name.kind == "let":
                return Code(name.text, lambda frame: copy.copy(frame[name.text]))
            return load(self.whole(name))
        if type.shape:
            return self.construct(type, 0)
        if any(name.type in (I32, U32) for name in self.scope):
            return self.convert(type, 0)
        trace = load(self.whole(Name("trace", U32, "var")))
        return apply(f"{type}({{}})", type, bool if type == BOOL else int, trace)

    def read(self, type, depth):
        place = self.place(type, depth)
        return place and load(place)

    def construct(self, type, depth):
        scalar = Type(type.scalar)
        parts = [self.expression(scalar, depth - 1)]
        parts += [self.operand(scalar, 0) for _ in range(type.count - 1)]
        text = f"{type}({', '.join(part.text for part in parts)})"
        return Code(text, lambda frame: [part.run(frame) for part in parts])

    def extract(self, type, depth):
        """From a value. Indexing a variable is `read`, which loads after the index is known."""
        composite = self.pick([t for t in self.composites if t.scalar == type.scalar])
        values = [name for name in self.scope if name.type == composite and name.kind == "let"]
        if values:
            name = self.pick(values).text
            base = Code(name, lambda frame: frame[name])
        else:
            base = self.construct(composite, depth - 1)
        return load(self.element(base, composite, depth))

    def noted(self, type, depth):
        value = self.expression(type, depth - 1)
        return Code(
            f"{type}(note(u32({value.text})))",
            lambda frame: wrap(type.scalar, note(frame, value.run(frame) & MASK)),
        )

    def convert(self, type, depth):
        source = type.of(self.pick([*self.integers, "bool"] if depth else ["i32", "u32"]))
        function = bool if type.scalar == "bool" else int
        return apply(f"{type}({{}})", type, function, self.expression(source, depth - 1))

    def select(self, type, depth):
        values = [self.operand(type, depth) for _ in range(2)]
        condition = self.expression(self.pick([BOOL, type.of("bool")]), depth - 1)
        return apply("select({}, {}, {})", type, lambda f, t, c: t if c else f, *values, condition)

    def right_operand(self, type, symbol, depth):
        if symbol in ("<<", ">>"):
            type, numbers = type.of("u32"), range(bits(type.scalar))
        else:
            numbers = [n for n in self.numbers if symbol not in "/%" or wrap(type.scalar, n)]
            if symbol in "+-*/%" and self.chance(0.3):
                type = Type(type.scalar)
        if self.chance(0.4):
            return literal(type, self.pick(numbers))
        return self.expression(type, depth - 1)

    def arithmetic(self, type, depth):
        symbol = self.pick(list(ARITHMETIC))
        left, right = self.expression(type, depth - 1), self.right_operand(type, symbol, depth)
        return apply(f"({{}} {symbol} {{}})", type, arithmetic(symbol, type), left, right)

    def integer_function(self, type, depth):
        template, function = self.pick(integer_functions(bits(type.scalar)))
        operands = [self.expression(type, depth - 1) for _ in range(template.count("{}"))]
        return apply(template, type, function, *operands)

    def compare(self, type, depth):
        symbol, compared = self.pick(list(COMPARISONS)), type.of(self.pick(self.integers))
        left, right = self.expression(compared, depth - 1), self.operand(compared, depth)
        return apply(f"({{}} {symbol} {{}})", type, COMPARISONS[symbol], left, right)

    def logic(self, type, depth):
        left, right = self.expression(type, depth - 1), self.operand(type, depth)
        symbol = self.pick([*LOGIC, "!"] + ["&&", "||"] * (0 if type.shape else 3))
        text = f"({left.text} {symbol} {right.text})"
        if symbol == "&&":
            return Code(text, lambda frame: left.run(frame) and right.run(frame))
        if symbol == "||":
            return Code(text, lambda frame: left.run(frame) or right.run(frame))
        if symbol == "!":
            return apply("(!{})", type, operator.not_, left)
        return apply(f"({{}} {symbol} {{}})", type, LOGIC[symbol], left, right)

    def call(self, type, depth):
        functions = [function for function in self.functions if function.result == type]
        if not functions or not self.calls_left:  # The driver inlines every call.
            return None
        function = self.pick(functions)
        self.calls_left -= 1
        arguments = [
            self.address(p.type, p.space, depth)
            if p.kind == "pointer"
            else self.operand(p.type, depth)
            for p in function.parameters
        ]
        if None in arguments:
            self.calls_left += 1
            return None
        return Code(
            f"{function.name}({', '.join(argument.text for argument in arguments)})",
            lambda frame: self.invoke(function, [a.run(frame) for a in arguments], frame),
        )

    def address(self, type, space, depth):
        place = self.place(type, depth, space=space, shapes=["array"])
        if place is None or place.text.partition("[")[0] == self.globals[0].text:
            return None
        return Code(f"&{place.text}", place.run)

    # Statements. `jumps` lists those that may leave the statement.

    def statement(self, depth, jumps):
        forms = [self.declare, self.declare, self.assignment, self.assignment, self.assignment]
        forms += [self.observation, self.call_statement, self.call_statement]
        if depth:
            forms += [self.branch] * 4 + [
                self.switch,
                self.for_loop,
                self.for_loop,
                self.other_loop,
            ]
        if jumps:
            forms += [self.conditional_jump]
        return self.pick(forms)(depth, jumps) or self.statement(depth, jumps)

    def block(self, depth, jumps, may_jump=0.25):
        outer = list(self.scope)
        statements = [self.statement(depth - 1, jumps) for _ in range(self.random.randint(1, 2))]
        if jumps and self.chance(may_jump):
            statements.append(self.jump(self.pick(jumps)))
        self.scope = outer
        return sequence(statements)

    def jump(self, kind):
        if kind != "return":
            return Code(f"{kind};", lambda frame: Jump(kind))
        value = self.operand(self.result, 2)
        return Code(f"return {value.text};", lambda frame: Jump(kind, value.run(frame)))

    def conditional_jump(self, depth, jumps):
        condition, jump = self.expression(BOOL, 2), self.jump(self.pick(jumps))
        text = f"if {condition.text} {{ {jump.text} }}"
        return Code(text, lambda frame: jump.run(frame) if condition.run(frame) else None)

    def declare(self, depth, jumps):
        return self.declaration(self.pick(["var", "let", "pointer"]), self.pick(self.types))

    def declaration(self, kind, type, value=None):
        name = self.fresh()
        if kind == "pointer":
            value = self.address(type, "function", 2)
            if value is None:
                return None
        elif value is None and (kind == "let" or self.chance(0.7)):
            value = self.operand(type, 3)
        self.scope.append(Name(name, type, kind))
        keyword = "var" if kind in ("var", "counter") else "let"

        def run(frame):
            initial = value.run(frame) if value else type.zero()
            frame[name] = ([initial], 0) if keyword == "var" else initial

        return Code(f"{keyword} {name} = {value.text};" if value else f"var {name}: {type};", run)

    def assignment(self, depth, jumps):
        type = self.pick(self.types)
        place = self.place(type, 2)
        if place is None:
            return None
        if type.shape == "array" or type.scalar == "bool" or self.chance(0.5):
            return assign(place, self.operand(type, 3))
        symbol = self.pick(list(ARITHMETIC))
        return update(place, type, symbol, self.right_operand(type, symbol, 3))

    def observation(self, depth, jumps):
        type = self.pick(self.types)
        return observe(self.expression(type, 2), type)

    def call_statement(self, depth, jumps):
        type = self.pick(self.functions).result if self.functions else U32
        call = self.call(type, 2)
        return call and observe(call, type)

    def branch(self, depth, jumps):
        clauses = [(self.expression(BOOL, 2), self.block(depth, jumps))]
        if self.chance(0.2):
            clauses.append((self.expression(BOOL, 2), self.block(depth, jumps)))
        text = " else ".join(f"if {test.text} {{\n{body.text}\n}}" for test, body in clauses)
        if self.chance(0.4):
            clauses.append((literal(BOOL, 1), self.block(depth, jumps)))
            text += f" else {{\n{clauses[-1][1].text}\n}}"
        return Code(text, lambda f: next((b.run(f) for test, b in clauses if test.run(f)), None))

    def switch(self, depth, jumps):
        selector = apply("({} % 4)", I32, lambda x: ARITHMETIC["%"](x, 4), self.expression(I32, 1))
        labels = [*self.random.sample(range(-2, 4), 3), "default"]
        self.random.shuffle(labels)
        cuts = self.pick([[0, 4], [0, 2, 4], [0, 1, 3, 4]])
        cases = [
            (labels[a:z], self.block(depth, [*jumps, "break"])) for a, z in itertools.pairwise(cuts)
        ]
        bodies = {label: body for chosen, body in cases for label in chosen}

        def run(frame):
            jump = bodies.get(selector.run(frame), bodies["default"]).run(frame)
            return None if jump and jump.kind == "break" else jump

        text = "".join(f"case {', '.join(map(str, c))} {{\n{body.text}\n}}\n" for c, body in cases)
        return Code(f"switch {selector.text} {{\n{text}}}", run)

    def counting(self):
        """A new counter's declaration, test and step, which end a loop within a few turns."""
        type, stride = self.pick([I32, U32]), self.pick([1, 1, 2])
        first = self.random.randint(-2 if type == I32 else 0, 2)
        last = first + stride * self.random.randint(1, 4)
        symbol = self.pick(["<", "<", "<=", "!=", ">"])
        if symbol == ">":
            first, last = last, first
        limit = literal(type, last)
        if symbol in ("<", "<=") and self.chance(0.3):
            limit = apply("({} & 3)", type, lambda x: x & 3, self.expression(type, 1))
        declaration = self.declaration("counter", type, literal(type, first))
        counter = self.whole(self.scope[-1])
        test = apply(f"({{}} {symbol} {{}})", BOOL, COMPARISONS[symbol], load(counter), limit)
        step = update(counter, type, "-" if symbol == ">" else "+", literal(type, stride))
        return declaration, test, step

    def loop_body(self, depth, jumps):
        return self.block(depth, ["break", "continue"] + ["return"] * ("return" in jumps), 0.05)

    def for_loop(self, depth, jumps):
        declaration, test, step = self.counting()
        body = self.loop_body(depth, jumps)
        self.scope.pop()
        text = f"for ({declaration.text} {test.text}; {step.text[:-1]}) {{\n{body.text}\n}}"
        return Code(text, sequence([declaration, repeat("", test, body, step)]).run)

    def other_loop(self, depth, jumps):
        declaration, test, step = self.counting()
        body = self.loop_body(depth, jumps)
        if self.chance(0.4):
            body = sequence([step, body])
            text = f"while {test.text} {{\n{body.text}\n}}"
            return sequence([declaration, repeat(text, test, body, sequence([]))])
        steps = [step, self.block(depth, [])]
        self.random.shuffle(steps)
        done = self.expression(BOOL, 1)
        ending = Code(f"break if {done.text};", lambda f: Jump("break") if done.run(f) else None)
        continuing = sequence([*steps, ending] if self.chance(0.5) else steps)
        text = f"loop {{\nif !{test.text} {{ break; }}\n{body.text}\n"
        text += f"continuing {{\n{continuing.text}\n}}\n}}"
        return sequence([declaration, repeat(text, test, body, continuing)])


def shader(programs, has_barrier):
    arguments = ", ".join(f"inputs[lane][{i}]" for i in range(INPUTS))
    calls = "\n".join(
        f"trace = 0; results[lane][{i}] = vec2({program.name}({arguments}), trace);"
        for i, program in enumerate(programs)
    )
    return f"""
        {PRELUDE}
        {"".join(program.text for program in programs)}
        @group(0) @binding(0) var<storage> inputs: array<array<u32, {INPUTS}>>;
        @group(0) @binding(1)
        var<storage, read_write> results: array<array<vec2u, {len(programs)}>>;
        @compute @workgroup_size({INVOCATIONS})
        fn main(@builtin(local_invocation_index) lane: u32) {{
            {calls}
            {"workgroupBarrier();" if has_barrier else ""}
        }}"""
