enable f16;

// fn exp(vec<3, f16>) -> vec<3, f16>
fn exp_13806d() {
  var arg_0 = vec3<f16>(1.h);
  var res = exp(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  exp_13806d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  exp_13806d();
}

@compute @workgroup_size(1)
fn compute_main() {
  exp_13806d();
}
