enable f16;

// fn select(f16, f16, bool) -> f16
fn select_10e73b() {
  var arg_0 = 1.h;
  var arg_1 = 1.h;
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_10e73b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_10e73b();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_10e73b();
}
