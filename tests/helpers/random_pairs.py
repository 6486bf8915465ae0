"""Random pairs of GLSL stages, which differ in every way that Vulkan lets them."""

import random

INTERPOLATIONS = ["", "", "flat", "noperspective", "centroid", "sample", "centroid noperspective"]
PREFIXES = {"float": "", "int": "i", "uint": "u"}
# Each with its locations, and an expression for a float that depends on all that is read of it.
AGGREGATES = {
    "mat2 {}": (2, "dot({0} * vec2(1, 2), vec2(3, 1))"),
    "vec2 {}[2]": (2, "{0}[0].y + 2 * {0}[1].x"),
    "Inner {}": (2, "{0}.a + {0}.b.y"),
}
VALUES = {"mat2 {}": "mat2(w)", "vec2 {}[2]": "vec2[](w.xy, w.zw)", "Inner {}": "Inner(w.x, w.yzw)"}
BLOCKS = [
    "vec4 scale;",
    "vec4 scale; vec4 more;",
    "vec4 scale; float last;",
    "layout(offset = 16) vec4 scale;",
]
COMMON = """#version 460
struct Inner { float a; vec3 b; };
layout(binding = 1) buffer Table { float table[]; };
layout(binding = 2) uniform sampler2D image;
float bend(float x) { return x * 0.5 + 0.25; }
"""


def vector(scalar, count):
    return scalar if count == 1 else f"{PREFIXES[scalar]}vec{count}"


class Pair:
    """Takes a uniform buffer of 8 floats, a buffer of 8 or more and an image. Draws a triangle."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.outputs, self.inputs, self.writes, self.reads = [], [], [], []
        location = self.random.choice([0, 0, 0, 13])
        for _ in range(self.random.randint(1, 5)):
            location += self.random.choice([0, 0, 1])
            location += self.random.choice([self.plain] * 3 + [self.packed, self.aggregate])(
                location
            )
        for offset in range(self.random.randint(0, 2)):
            self.inputs.append(f"layout(location = {location + offset}) in vec3 idle{offset};")
        self.channels = self.random.randint(1, 4)
        self.vertex, self.fragment = self.vertex_text(), self.fragment_text()

    def chance(self, probability):
        return self.random.random() < probability

    def value(self):
        numbers = ", ".join(f"{self.random.uniform(1, 3):.2f}" for _ in range(4))
        return f"w = vec4({numbers}) * (1 + gl_VertexIndex) + table[{self.random.randrange(8)}];"

    def give(self, layout, scalar, count):
        name, type = f"o{len(self.outputs)}", vector(scalar, count)
        self.outputs.append(f"layout({layout}) {self.interpolation} out {type} {name};")
        self.writes.append(f"{self.value()} {name} = {type}(w);")

    def take(self, layout, scalar, count, interpolation):
        name = f"i{len(self.inputs)}"
        interpolation = interpolation if scalar == "float" else "flat"
        self.inputs.append(f"layout({layout}) {interpolation} in {vector(scalar, count)} {name};")
        if self.chance(0.85):
            weights = ", ".join(str(self.random.randint(1, 5)) for _ in range(count))
            floats = vector("float", count)
            self.reads.append(f"dot({floats}({name}), {floats}({weights}))")

    def plain(self, location):
        scalar, count = self.random.choice(["float", *PREFIXES]), self.random.randint(1, 4)
        self.interpolation, theirs = self.random.choices(INTERPOLATIONS, k=2)
        self.give(f"location = {location}", scalar, count)
        if self.chance(0.85):
            self.take(f"location = {location}", scalar, self.random.randint(1, count), theirs)
        return 1

    def packed(self, location):
        """Two values share a location, and the fragment stage may take either or both."""
        first = self.random.randint(1, 3)
        self.interpolation, theirs = self.random.choices(INTERPOLATIONS, k=2)
        for start, count in (0, first), (first, self.random.randint(1, 4 - first)):
            layout = f"location = {location}, component = {start}"
            self.give(layout, "float", count)
            if self.chance(0.8):
                self.take(layout, "float", self.random.randint(1, count), theirs)
        return 1

    def aggregate(self, location):
        form = self.random.choice(list(AGGREGATES))
        (size, read), name = AGGREGATES[form], f"a{location}"
        ours, theirs = self.random.choices(["", "flat", "noperspective"], k=2)
        self.outputs.append(f"layout(location = {location}) {ours} out {form.format(name)};")
        self.inputs.append(f"layout(location = {location}) {theirs} in {form.format(name)};")
        self.writes.append(f"{self.value()} {name} = {VALUES[form]};")
        self.reads.append(read.format(name))
        return size

    def block(self):
        members = self.random.choice(BLOCKS)
        return f"layout(binding = 0) uniform Settings {{ {members} }} settings;"

    def called(self, statements):
        """Half the time they are in a function, which needs the stage's values as globals."""
        body = "\n".join(statements)
        return (f"void work() {{ {body} }}", "work();") if self.chance(0.5) else ("", body)

    def vertex_text(self):
        function, body = self.called(["vec4 w;", *self.writes])
        size = "gl_PointSize = 1;" * self.chance(0.3)
        corner = "vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * vec2(1.9, 1.7) - 0.95"
        return (
            "\n".join([COMMON, self.block(), *self.outputs, function])
            + f"""
            void main() {{
                {body} {size}
                float depth = 1 + gl_VertexIndex * bend(settings.scale.x);
                gl_Position = vec4({corner}, textureLod(image, vec2(0.3), 0).x, 1) * depth;
            }}"""
        )

    def fragment_text(self):
        terms = [f"sum = sum * 0.5 + {read};" for read in self.reads]
        function, body = self.called(terms)
        type = vector("float", self.channels)
        declarations = [self.block(), f"layout(location = 0) out {type} color;", "float sum = 0;"]
        return (
            "\n".join([COMMON, *declarations, *self.inputs, function])
            + f"""
            void main() {{
                {body}
                vec4 texel = textureLod(image, floor(gl_FragCoord.xy) / 24 + 0.1, 0);
                color = {type}(texel + settings.scale * bend(sum) + table[1]);
            }}"""
        )
