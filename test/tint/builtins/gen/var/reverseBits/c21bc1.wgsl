// fn reverseBits(vec<3, i32>) -> vec<3, i32>
fn reverseBits_c21bc1() {
  var arg_0 = vec3<i32>(1i);
  var res = reverseBits(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reverseBits_c21bc1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reverseBits_c21bc1();
}

@compute @workgroup_size(1)
fn compute_main() {
  reverseBits_c21bc1();
}
