// fn reverseBits(vec<4, u32>) -> vec<4, u32>
fn reverseBits_35fea9() {
  var arg_0 = vec4<u32>(1u);
  var res = reverseBits(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reverseBits_35fea9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reverseBits_35fea9();
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_35fea9();
}
