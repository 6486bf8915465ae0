enable f16;

// fn radians(f16) -> f16
fn radians_208fd9() {
  var arg_0 = 1.h;
  var res = radians(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  radians_208fd9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  radians_208fd9();
}

@compute @workgroup_size(1)
fn compute_main() {
  radians_208fd9();
}
