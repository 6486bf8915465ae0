enable f16;

// fn acos(vec<4, f16>) -> vec<4, f16>
fn acos_203628() {
  var arg_0 = vec4<f16>(1.h);
  var res = acos(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  acos_203628();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  acos_203628();
}

@compute @workgroup_size(1)
fn compute_main() {
  acos_203628();
}
