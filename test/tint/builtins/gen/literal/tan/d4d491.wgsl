enable f16;

// fn tan(f16) -> f16
fn tan_d4d491() {
  var res = tan(1.h);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tan_d4d491();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tan_d4d491();
}

@compute @workgroup_size(1)
fn compute_main() {
  tan_d4d491();
}
