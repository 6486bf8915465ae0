// fn inverseSqrt(vec<3, f64>) -> vec<3, f64>
fn inverseSqrt_6b44b5() {
  var arg_0 = vec3<f64>(1.lf);
  var res = inverseSqrt(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  inverseSqrt_6b44b5();
}
