"""Random GLSL whose every result is defined, so that a module and its translation must agree.

Each function adds what it sees to `trace`, so a lost or misplaced effect changes the output.
"""

import random

LANES = 4
INPUTS = 3
CELLS = 4  # Of the buffer, for each lane.
CONSTANTS = {"K0": "int", "K1": "int", "K2": "uint", "K3": "bool"}  # In the order of their ids.
NUMBERS = [0, 1, 2, 3, 4, 7, 31, 32, 255, -1, -5, 2**31 - 1, -(2**31)]
NAN = 0x7FC00000

PRELUDE = f"""#version 460
layout(local_size_x = {LANES}) in;
layout(constant_id = 0) const int K0 = 3;
layout(constant_id = 1) const int K1 = 0;
layout(constant_id = 2) const uint K2 = 5u;
layout(constant_id = 3) const bool K3 = true;
const int DERIVED = K1 != 0 && K1 != -1 ? K0 / K1 : ~K0 << (K2 & 31u);
layout(binding = 0) readonly buffer Inputs {{ int inputs[]; }};
layout(binding = 1) buffer Results {{ int results[]; }};
layout(binding = 2) buffer Cells {{ int cells[]; }};
layout(binding = 3) buffer Counters {{ int counters[]; }};
struct S {{ int a; ivec3 v; int c[3]; }};
int trace, lane;
int note(int x) {{ trace = trace * 31 + x + 1; return x; }}
mat2 kept = mat2(1, 2, 3, 4);
mat2 keep(int x) {{ kept = mat2(kept[1], x & 7, note(x) >> 3 & 7); return kept; }}
"""
# Each has a rewrite to itself, or is just unlike one. `{0}` and `{1}` are matrices.
MATRICES = """
    ({0}+{1}) ({0}-{1}) ({0}*float({2}&3)) transpose({0}) matrixCompMult({0},{1})
    mat2({0}[0],{1}[1]) mat2(kept[0],kept[1]) mat2(kept[1],kept[0]) mat2(kept[0],keep({2})[1])
    mat2(kept[0].x,kept[1].x,kept[0].y,kept[1].y) mat2(kept[0].y,kept[1].x,kept[0].y,kept[1].y)
    mat2(kept[0]*float({2}&3),kept[1]*float({2}&3)) mat2(kept[0]+{0}[0],kept[1]-{0}[1])
""".split()
TYPES = ["int", "int", "int", "uint", "bool", "ivec3", "S", "int[3]"]
# What is inside each type, as a path and a type. `{}` is an index from 0 to 2.
PARTS = {
    "ivec3": [(".x", "int"), (".z", "int"), ("[{}]", "int"), (".zxy", "ivec3")],
    "int[3]": [("[1]", "int"), ("[{}]", "int")],
    "S": [(".a", "int"), (".v", "ivec3"), (".v.y", "int"), (".c", "int[3]"), (".c[{}]", "int")],
}
SUMS = {
    "ivec3": "{0}.x + 3 * {0}.y + 5 * {0}.z",
    "int[3]": "{0}[0] + 3 * {0}[1] + 5 * {0}[2]",
    "S": "{0}.a + 3 * {0}.v.x + 5 * {0}.v.y + 7 * {0}.v.z + {0}.c[0] - {0}.c[1] + 9 * {0}.c[2]",
}
PASSES = """
    ssa-rewrite ssa-rewrite eliminate-local-single-block eliminate-local-single-store merge-return
    inline-entry-points-exhaustive scalar-replacement=0 convert-local-access-chains ccp merge-blocks
    eliminate-dead-code-aggressive eliminate-dead-branches if-conversion simplify-instructions
    redundancy-elimination local-redundancy-elimination copy-propagate-arrays private-to-local
    combine-access-chains vector-dce eliminate-dead-inserts loop-invariant-code-motion cfg-cleanup
    code-sink strength-reduction reduce-load-size strip-debug compact-ids loop-unswitch
""".split()


def passes(choose):
    """A list of flags for `spirv-opt`."""
    if choose.random() < 0.15:
        return [choose.choice(["-O", "-Os"])]
    return ["--" + name for name in choose.choices(PASSES, k=choose.randint(1, 6))]


def shader(programs):
    arguments = ", ".join(f"inputs[lane * {INPUTS} + {i}]" for i in range(INPUTS))
    calls = "".join(
        f"trace = 0; note({program.name}({arguments}));"
        f"results[lane * {len(programs)} + {index}] = trace;\n"
        for index, program in enumerate(programs)
    )
    texts = "".join(program.text for program in programs)
    return f"{PRELUDE}{texts}void main() {{ lane = int(gl_LocalInvocationIndex);\n{calls}}}"


class Program:
    """`text` declares an `int` function `name` of `INPUTS` ints."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick, self.prefix, self.serial = self.random.choice, f"p{seed}_", 0
        self.functions = []
        self.globals = [(self.fresh(), self.pick(TYPES), True) for _ in range(2)]
        self.text = "".join(f"{t} {name} = {self.literal(t)};\n" for name, t, _ in self.globals)
        for _ in range(self.random.randint(1, 3)):
            modes = self.random.choices(
                ["in", "out", "inout", "const"], k=self.random.randint(1, 3)
            )
            self.function([(mode, self.pick(TYPES)) for mode in modes], self.pick([*TYPES, "void"]))
        self.function([("in", "int")] * INPUTS, "int")
        self.name = self.functions[-1][0]

    def chance(self, probability):
        return self.random.random() < probability

    def fresh(self):
        self.serial += 1
        return f"{self.prefix}{self.serial}"

    def function(self, parameters, result):
        self.scope, self.result, self.calls_left = list(self.globals), result, 3
        named = [(mode, type, self.fresh()) for mode, type in parameters]
        self.scope += [(name, type, mode != "const") for mode, type, name in named if mode != "out"]
        lines = []
        for mode, type, name in named:
            if mode == "out":
                lines.append(f"{name} = {self.expression(type, 1)};")
                self.scope.append((name, type, True))
        lines.append(self.declaration(0, []))
        lines += [self.statement(2, ["return"]) for _ in range(self.random.randint(1, 4))]
        lines += [self.observed(name, type) for name, type, _ in self.scope if self.chance(0.7)]
        lines.append(self.jump("return"))
        name, listed = self.fresh(), ", ".join(map(" ".join, named))
        self.text += f"{result} {name}({listed}) {{\n" + "\n".join(lines) + "\n}\n"
        self.functions.append((name, parameters, result))

    def observed(self, name, type):
        return f"note({SUMS.get(type, 'int({0})').format(name)});"

    # Expressions.

    def literal(self, type):
        if type == "bool":
            return self.pick(["true", "false"])
        if type in ("int", "uint"):
            return f"{type}({self.pick(NUMBERS) % 2**32}u)"
        return self.construct(type, self.literal)

    def construct(self, type, part):
        parts = ["int", "ivec3", "int[3]"] if type == "S" else ["int"] * 3
        return f"{type}({', '.join(map(part, parts))})"

    def place(self, type, depth, is_written):
        if type == "int" and self.chance(0.1):
            return f"cells[lane * {CELLS} + ({self.expression('int', depth - 1)} & {CELLS - 1})]"
        found = [
            name + path
            for name, whole, is_writable in self.scope
            if is_writable or not is_written
            for path, part in [("", whole), ("", whole), *PARTS.get(whole, [])]
            if part == type
        ]
        if not found:
            return None
        path = self.pick(found)
        return path.format(f"{self.expression('uint', depth - 1)} % 3u") if "{" in path else path

    def expression(self, type, depth):
        if depth <= 0:
            return (self.chance(0.8) and self.place(type, 0, False)) or self.leaf(type)
        forms = [self.read, self.call, self.call, self.call, self.assignment, self.choice]
        forms += [self.comma]
        if type == "bool":
            forms += [self.comparison] * 4 + [self.logic] * 3
        elif type in ("int", "uint", "ivec3"):
            forms += [self.arithmetic] * 4 + [self.step, self.step, self.conversion]
        forms += [self.effect, self.effect, self.of_a_matrix] * (type == "int")
        forms += [self.composite] * 2 * (type in PARTS)
        return self.pick(forms)(type, depth) or self.expression(type, depth)

    def leaf(self, type):
        names = [name for name, own in CONSTANTS.items() if own == type]
        names += ["DERIVED", "(K0 >> (K1 & 31))", "(1 << (K0 & 31))"] * (type == "int")
        names += ["(~0u << (K2 & 31u))", "(K2 != 0u ? 12u / K2 : 7u)"] * (type == "uint")
        return self.pick(names) if names and self.chance(0.5) else self.literal(type)

    def read(self, type, depth):
        return self.place(type, depth, False)

    def composite(self, type, depth):
        return self.construct(type, lambda part: self.expression(part, depth - 1))

    def choice(self, type, depth):
        condition, a, b = (self.expression(each, depth - 1) for each in ("bool", type, type))
        return f"({condition} ? {a} : {b})"

    def comma(self, type, depth):
        return f"({self.expression('int', depth - 1)}, {self.expression(type, depth - 1)})"

    def assignment(self, type, depth):
        place = self.place(type, depth, True)
        symbols = ["=", "=", "+=", "-=", "*=", "^="] if type in ("int", "uint", "ivec3") else ["="]
        return place and f"({place} {self.pick(symbols)} {self.expression(type, depth - 1)})"

    def step(self, type, depth):
        place = self.place(type, depth, True)
        return place and self.pick(["({}++)", "({}--)", "(++{})", "(--{})"]).format(place)

    def conversion(self, type, depth):
        return f"{type}({self.expression(self.pick(['int', 'uint', 'bool']), depth - 1)})"

    def arithmetic(self, type, depth):
        a, b = self.expression(type, depth - 1), self.expression(type, depth - 1)
        mask = "31u" if type == "uint" else "31"
        templates = [f"({{}} {symbol} {{}})" for symbol in "+-*&|^"]
        templates += [f"({{}} {symbol} ({{}} & {mask}))" for symbol in ("<<", ">>")]
        templates += [f"({{}} / (({{}} & {mask}) + {type}(1)))", "min({}, {})", "max({}, ~{})"]
        return self.pick(templates).format(a, b)

    def effect(self, type, depth):
        a, b = self.expression("int", depth - 1), self.expression("int", depth - 1)
        templates = ["note({})"] * 3 + ["atomicAdd({2}, {0})", "atomicCompSwap({2}, {0} & 1, {1})"]
        return self.pick(templates).format(a, b, "counters[lane]")

    def of_a_matrix(self, type, depth):
        """The numbers are whole and small, so that no rounding shows."""
        return f"int(dot({self.matrix(min(depth, 2))} * vec2(1, 5), vec2(3, 1)))"

    def matrix(self, depth):
        number = self.expression("int", depth - 1)
        if depth <= 0:
            return self.pick(["kept", f"keep({number})"])
        return self.pick(MATRICES).format(self.matrix(depth - 1), self.matrix(depth - 1), number)

    def comparison(self, type, depth):
        compared, symbol = self.pick(TYPES), self.pick(["==", "!="])
        if self.chance(0.15):  # An input may be a NaN.
            at = self.random.choices(range(INPUTS), k=2)
            a, b = (f"intBitsToFloat(inputs[lane * {INPUTS} + {i}] & 0x7fc00000)" for i in at)
            return f"({a} {self.pick(['==', '!=', '<', '>='])} {b})"
        if compared in ("int", "uint"):
            symbol = self.pick([symbol, "<", "<=", ">", ">="])
        a, b = self.expression(compared, depth - 1), self.expression(compared, depth - 1)
        return f"({a} {symbol} {b})"

    def logic(self, type, depth):
        a, b = self.expression(type, depth - 1), self.expression(type, depth - 1)
        return self.pick(["({} && {})", "({} || {})", "({} ^^ {})", "(!{})"]).format(a, b)

    def call(self, type, depth):
        functions = [each for each in self.functions if type in (None, each[2])]
        if not functions or not self.calls_left:  # The driver inlines every call.
            return None
        name, parameters, _ = self.pick(functions)
        self.calls_left -= 1
        arguments = [
            self.place(type, depth, True) if "out" in mode else self.expression(type, depth - 1)
            for mode, type in parameters
        ]
        self.calls_left += None in arguments
        return None if None in arguments else f"{name}({', '.join(arguments)})"

    # Statements. `jumps` lists those that may leave the statement.

    def statement(self, depth, jumps):
        forms = [self.declaration, self.evaluation, self.evaluation, self.call_statement]
        forms += [self.call_statement, self.conditional_jump]
        forms += [self.branch, self.branch, self.switch, self.loop, self.loop] * (depth > 0)
        return self.pick(forms)(depth, jumps) or self.statement(depth, jumps)

    def block(self, depth, jumps, may_jump=0.2):
        outer = list(self.scope)
        lines = [self.statement(depth - 1, jumps) for _ in range(self.random.randint(1, 2))]
        lines += [self.jump(self.pick(jumps))] if self.chance(may_jump) else []
        self.scope = outer
        return "{\n" + "\n".join(lines) + "\n}"

    def jump(self, kind):
        has_value = kind == "return" and self.result != "void"
        return f"{kind} {self.expression(self.result, 1) if has_value else ''};"

    def conditional_jump(self, depth, jumps):
        return f"if ({self.expression('bool', 1)}) {self.jump(self.pick(jumps))}"

    def declaration(self, depth, jumps):
        name, type = self.fresh(), self.pick(TYPES)
        value = self.expression(type, self.random.randint(0, 2))
        self.scope.append((name, type, True))
        return f"{type} {name} = {value};"

    def evaluation(self, depth, jumps):
        text = self.assignment(self.pick(TYPES), self.random.randint(1, 3))
        return text and f"{text};"

    def call_statement(self, depth, jumps):
        """Its `out` arguments are often new variables, which are read straight after."""
        if not self.functions:
            return None
        new = [(self.fresh(), type, True) for _, type in self.pick(self.functions)[1]]
        before = "".join(f"{type} {name} = {self.literal(type)};" for name, type, _ in new)
        self.scope += new
        after = "".join(self.observed(name, type) for name, type, _ in new if self.chance(0.6))
        return f"{before} {self.call(None, 1) or ''}; {after}"

    def branch(self, depth, jumps):
        text = f"if ({self.expression('bool', 2)}) {self.block(depth, jumps)}"
        return text + (f" else {self.block(depth, jumps)}" if self.chance(0.5) else "")

    def switch(self, depth, jumps):
        labels = [f"case {n}:" for n in self.random.sample(range(4), 3)] + ["default:"]
        self.random.shuffle(labels)
        selector, text = self.expression("int", 1), ""
        for label in labels[: self.random.randint(1, 4)]:
            text += f"{label} {self.block(depth, [*jumps, 'break'])}\n" + "break;" * self.chance(
                0.6
            )
        return f"switch ({selector} & 3) {{\n{text}}}"

    def loop(self, depth, jumps):
        counter = self.fresh()
        limit = self.pick(["2", "3", "(K0 & 3)", f"({self.expression('int', 1)} & 3)"])
        self.scope.append((counter, "int", False))
        extra = f", {self.expression('int', 1)}" if self.chance(0.3) else ""
        body = self.block(depth, [*jumps, "break", "continue"], 0.05)
        self.scope.pop()
        template = self.pick(
            [
                "for (int {0} = 0; {0} < {1}; {0}++{3}) {2}",
                "for (int {0} = 0; {0} < {1}; {0}++{3}) {2}",
                "{{ int {0} = 0; while ({0}++ < {1}) {2} }}",
                "{{ int {0} = 0; do {2} while (++{0} < {1}); }}",
            ]
        )
        return template.format(counter, limit, body, extra)
