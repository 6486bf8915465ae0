enable f16;

// fn length(vec<3, f16>) -> f16
fn length_ba16d6() {
  var arg_0 = vec3<f16>(1.h);
  var res = length(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  length_ba16d6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  length_ba16d6();
}

@compute @workgroup_size(1)
fn compute_main() {
  length_ba16d6();
}
