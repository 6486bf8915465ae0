// fn inverseSqrt(vec<2, f64>) -> vec<2, f64>
fn inverseSqrt_93dc00() {
  var arg_0 = vec2<f64>(1.lf);
  var res = inverseSqrt(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  inverseSqrt_93dc00();
}
