"""Seeded random structures, for tests of layout."""

import random


class RandomStructs:
    """Each type comes with the paths to its scalars, as tuples of member names and indices."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.declarations = []

    def type(self, depth):
        choice, number = self.random.choice, self.random.randint
        kind = choice(["scalar", "vector", "vector", "matrix"] + ["array", "struct"] * depth)
        if kind == "struct":
            return self.struct(depth - 1)
        if kind == "array":
            (element, paths), count = self.type(depth - 1), number(1, 3)
            return f"array<{element}, {count}>", [(i, *p) for i in range(count) for p in paths]
        rows, columns = choice([2, 3, 3, 4]), number(2, 4)
        if kind == "matrix":
            paths = [(column, row) for column in range(columns) for row in range(rows)]
            return f"mat{columns}x{rows}<{choice(['f32', 'f16'])}>", paths
        scalar = choice(["f32", "f16", "i32", "u32"])
        if kind == "vector":
            return f"vec{rows}<{scalar}>", [(row,) for row in range(rows)]
        return scalar, [()]

    def struct(self, depth, tail=0):
        members, paths = [], []
        for index in range(self.random.randint(2, 4)):
            type, inner = self.type(depth)
            attributes = ["", "", "", "@align(32)"] + ["@size(76)"] * ("S" not in type)
            attribute = "" if "array" in type else self.random.choice(attributes)
            members.append(f"{attribute} m{index}: {type}")
            paths += [(f"m{index}", *path) for path in inner]
        if tail:
            type, inner = self.type(1)
            members.append(f"tail: array<{type}>")
            paths += [("tail", index, *path) for index in range(tail) for path in inner]
        name = f"S{len(self.declarations)}"
        self.declarations.append(f"struct {name} {{ {', '.join(members)} }}")
        return name, paths
