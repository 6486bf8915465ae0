enable f16;

// fn max(f16, f16) -> f16
fn max_111ac0() {
  var arg_0 = 1.h;
  var arg_1 = 1.h;
  var res = max(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  max_111ac0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  max_111ac0();
}

@compute @workgroup_size(1)
fn compute_main() {
  max_111ac0();
}
