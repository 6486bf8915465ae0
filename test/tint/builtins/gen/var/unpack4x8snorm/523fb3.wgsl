// fn unpack4x8snorm(u32) -> vec4<f32>
fn unpack4x8snorm_523fb3() {
  var arg_0 = 1u;
  var res = unpack4x8snorm(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  unpack4x8snorm_523fb3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  unpack4x8snorm_523fb3();
}

@compute @workgroup_size(1)
fn compute_main() {
  unpack4x8snorm_523fb3();
}
