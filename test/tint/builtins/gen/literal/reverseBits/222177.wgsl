// fn reverseBits(vec<2, i32>) -> vec<2, i32>
fn reverseBits_222177() {
  var res = reverseBits(vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reverseBits_222177();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reverseBits_222177();
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_222177();
}
