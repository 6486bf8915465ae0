"""Reads the emitted instructions of a small shader."""

import re

import support

import tint_py

PRELUDE = """
    enable f16, subgroups;
    diagnostic(off, subgroup_uniformity);
    @group(0) @binding(0) var<storage, read_write> io: IO;
    struct IO { u: u32, i: i32, f: f32, v: vec3i, t: atomic<u32> }
    fn touch(p: ptr<function, i32>) { *p += io.i; }
"""
UNIFORM = "@group(0) @binding(1) var<uniform>"
STORAGE = "@group(0) @binding(1) var<storage, read_write>"
WORKGROUP = "var<workgroup>"


class Listing:
    """The instructions of a compute shader, in which `u`, `i`, `f` and `v` are run-time values."""

    def __init__(self, body, declarations="", **options):
        source = f"""
            {PRELUDE} {declarations}
            @compute @workgroup_size(4) fn main() {{
                let u = io.u; let i = io.i; let f = io.f; let v = io.v;
                {body}
            }}"""
        module = tint_py.compile(source, **{"workarounds": "none", **options})
        support.assert_valid(module.spirv)
        self.text = module.spvasm
        self.definitions, self.instructions = {}, []
        for result, rest in re.findall(r"^ *(?:(%\w+) = )?Op(.*)", self.text, re.MULTILINE):
            opcode, *operands = rest.split()
            if opcode == "ExtInst":
                opcode, operands = operands[2], operands[3:]
            elif result and opcode != "Label":
                operands = operands[1:]  # Without the result's type.
            self.instructions.append((opcode, operands))
            self.definitions[result] = (opcode, operands)

    def tree(self, id):
        """A value as nested calls, down to constants and to what has a name in the shader."""
        opcode, operands = self.definitions.get(id, ("", []))
        if opcode == "Constant":
            return operands[0]
        if opcode == "ConstantComposite":
            return f"vec({', '.join(map(self.tree, operands))})"
        if not id[1:].isdigit():
            return id.lstrip("%")
        return self.call(opcode, operands)

    def call(self, opcode, operands):
        return f"{opcode}({', '.join(map(self.tree, operands))})"

    def find(self, *opcodes):
        return [self.call(*found) for found in self.instructions if found[0] in opcodes]

    def indices(self, variable):
        """The indices of the access chains into a variable, and of extractions from a value."""
        return [
            self.tree(index)
            for opcode, operands in self.instructions
            if opcode in ("AccessChain", "VectorExtractDynamic") and operands[0] == f"%{variable}"
            for index in operands[1:]
        ]
