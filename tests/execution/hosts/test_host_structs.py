"""Random structures, filled by field name in TypeScript and in C, are what a shader then reads."""

import numpy as np
import pytest
import support
import web
from random_structs import RandomStructs

import tint_py

SEEDS = range(18)


class Case:
    """A shader that copies each scalar of a structure to `out`. The nth is to hold n + 1."""

    def __init__(self, seed):
        self.space, self.length = [("uniform", None), ("storage", None), ("storage", 3)][seed % 3]
        structs = RandomStructs(seed)
        name, self.paths = structs.struct(2, self.length)
        self.accesses = [
            "".join(f".{s}" if isinstance(s, str) else f"[{s}]" for s in p) for p in self.paths
        ]
        reads = [f"out[{n}] = f32(data{access});" for n, access in enumerate(self.accesses)]
        self.source = f"""enable f16;
            {" ".join(structs.declarations)}
            @group(0) @binding(0) var<{self.space}> data: {name};
            @group(0) @binding(1) var<storage, read_write> out: array<f32>;
            @compute @workgroup_size(1) fn main() {{ {" ".join(reads)} }}"""
        self.program = tint_py.load(self.source)
        self.type = self.program.reflect().bindings["data"].type
        self.expected = list(range(1, len(self.paths) + 1))

    def value(self, type, numbers):
        """As JSON. The paths are in the order of the members."""
        if type.members:
            return {name: self.value(m.type, numbers) for name, m in type.members.items()}
        if type.element is None:
            return next(numbers)
        parts = [self.value(type.element, numbers) for _ in range(type.count or self.length)]
        return [n for column in parts for n in column] if type.kind == "matrix" else parts


# The module alone gives the code, the layouts and the bytes.
DISPATCH = """
    output = [];
    for (const [seed, [value, count]] of input.entries()) {
      const shader = await import(`./shader${seed}.js`);
      const [layout] = shader.bindGroupLayouts().map((g) => device.createBindGroupLayout(g));
      const pipeline = device.createComputePipeline({
        layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
        compute: {
          module: device.createShaderModule({ code: shader.code }),
          entryPoint: shader.entryPoints.main.name,
        },
      });
      const { COPY_DST, COPY_SRC, MAP_READ, STORAGE, UNIFORM } = GPUBufferUsage;
      const bytes = shader.bindings.data.encode(value);
      const usage = COPY_DST | STORAGE | UNIFORM;
      const data = device.createBuffer({ size: bytes.byteLength, usage });
      const out = device.createBuffer({ size: 4 * count, usage: COPY_SRC | STORAGE });
      const copy = device.createBuffer({ size: 4 * count, usage: COPY_DST | MAP_READ });
      device.queue.writeBuffer(data, 0, bytes);
      const entries = Object.entries({ data, out }).map(([name, buffer]) => (
        { binding: shader.bindings[name].binding, resource: { buffer } }));
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, device.createBindGroup({ layout, entries }));
      pass.dispatchWorkgroups(1);
      pass.end();
      encoder.copyBufferToBuffer(out, 0, copy, 0, copy.size);
      device.queue.submit([encoder.finish()]);
      await copy.mapAsync(GPUMapMode.READ);
      output.push([...new Float32Array(copy.getMappedRange())]);
    }"""


@pytest.fixture(scope="module")
def cases():
    return [Case(seed) for seed in SEEDS]


def test_typescript(cases, tmp_path):
    web.tsc(
        tmp_path, {f"shader{n}": c.program.typescript(minify=n % 2) for n, c in enumerate(cases)}
    )
    values = [(case.value(case.type, iter(case.expected)), len(case.paths)) for case in cases]
    assert web.node(tmp_path, web.LAVAPIPE + DISPATCH, values) == [case.expected for case in cases]


def test_decode_undoes_encode(cases, tmp_path):
    web.tsc(tmp_path, {f"shader{n}": case.program.typescript() for n, case in enumerate(cases)})
    script = """
        output = [];
        for (const [seed, [value, length]] of input.entries()) {
          const { data } = (await import(`./shader${seed}.js`)).bindings;
          const shifted = new Uint8Array([9, 9, 9, ...new Uint8Array(data.encode(value))]);
          output.push(data.decode(shifted.subarray(1), 2, length));
        }"""
    values = [case.value(case.type, (n for n in case.expected)) for case in cases]
    given = [(value, case.length) for value, case in zip(values, cases, strict=True)]
    assert web.node(tmp_path, script, given) == values


def c_statement(case, index):
    type = case.type
    for step in case.paths[index]:
        type = type.members[step].type if isinstance(step, str) else type.element
    number = case.expected[index]
    number = np.float16(number).view(np.uint16) if type.name == "f16" else number
    # An index past the one element that the header declares goes through a pointer.
    access = f"data[0]{case.accesses[index]}"
    return f"{access.replace('data[0].tail', 'tail(data)')} = {number};"


@pytest.mark.parametrize("language", support.C_LANGUAGES)
@pytest.mark.parametrize("seed", SEEDS)
def test_c(cases, compute, tmp_path, seed, language):
    case = cases[seed]
    size = case.type.size_with(case.length)
    text = f"""{case.program.reflect().c_structs()}
        #include <stdio.h>
        #include <string.h>
        #define tail(data) (&(data)->tail[0])
        static {case.type} data[{case.length or 1}];
        int main(void) {{
            memset(data, 0xff, sizeof data);
            {" ".join(c_statement(case, index) for index in range(len(case.paths)))}
            return !fwrite(data, {size}, 1, stdout);
        }}"""
    data = np.frombuffer(support.run_c(tmp_path, language, text), np.uint8)
    uniform = [0] if case.space == "uniform" else []
    _, seen = compute(case.source, data, np.zeros(len(case.paths), np.float32), uniform=uniform)
    assert seen.tolist() == case.expected
