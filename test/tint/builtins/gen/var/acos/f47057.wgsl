enable f16;

// fn acos(vec<3, f16>) -> vec<3, f16>
fn acos_f47057() {
  var arg_0 = vec3<f16>(1.h);
  var res = acos(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  acos_f47057();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  acos_f47057();
}

@compute @workgroup_size(1)
fn compute_main() {
  acos_f47057();
}
