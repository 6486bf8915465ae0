enable f16;

// fn dot(vec<4, f16>, vec<4, f16>) -> f16
fn dot_d0d179() {
  var arg_0 = vec4<f16>(1.h);
  var arg_1 = vec4<f16>(1.h);
  var res = dot(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  dot_d0d179();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  dot_d0d179();
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_d0d179();
}
