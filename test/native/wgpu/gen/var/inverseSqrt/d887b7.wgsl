// fn inverseSqrt(vec<4, f64>) -> vec<4, f64>
fn inverseSqrt_d887b7() {
  var arg_0 = vec4<f64>(1.lf);
  var res = inverseSqrt(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  inverseSqrt_d887b7();
}
