enable f16;

// fn length(vec<2, f16>) -> f16
fn length_3f0e13() {
  var arg_0 = vec2<f16>(1.h);
  var res = length(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  length_3f0e13();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  length_3f0e13();
}

@compute @workgroup_size(1)
fn compute_main() {
  length_3f0e13();
}
