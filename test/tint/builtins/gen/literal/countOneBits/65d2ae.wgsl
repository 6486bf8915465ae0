// fn countOneBits(vec<3, i32>) -> vec<3, i32>
fn countOneBits_65d2ae() {
  var res = countOneBits(vec3<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countOneBits_65d2ae();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countOneBits_65d2ae();
}

@compute @workgroup_size(1)
fn compute_main() {
  countOneBits_65d2ae();
}
