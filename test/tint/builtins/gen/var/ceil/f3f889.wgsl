enable f16;

// fn ceil(f16) -> f16
fn ceil_f3f889() {
  var arg_0 = 1.h;
  var res = ceil(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ceil_f3f889();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ceil_f3f889();
}

@compute @workgroup_size(1)
fn compute_main() {
  ceil_f3f889();
}
