enable f16;

@group(0) @binding(0) var<storage, read_write> ints: array<vec4i>;
@group(0) @binding(1) var<storage, read_write> floats: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> halves: vec4h;

@compute @workgroup_size(1)
fn main() {
  ints[0] = vec4(0, 0x1F, 2147483647i, -2147483648);
  ints[1] = vec4i(vec4(0u, 0XffffFFFFu, 7u, 0x1e));
  floats[0] = vec4(1., .5, 1e3, 2E-2f);
  floats[1] = vec4(0x1p4, 0x.8, 0x1.8p+1f, 0x1.f);
  floats[2] = vec4(0f, -0.0, 1e-45, 0x1.fffffep127f);
  halves = vec4(1h, 0x1p-24h, 65504.0h, -0.1h);
}
