// fn countOneBits(vec<2, u32>) -> vec<2, u32>
fn countOneBits_94fd81() {
  var res = countOneBits(vec2<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countOneBits_94fd81();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countOneBits_94fd81();
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_94fd81();
}
