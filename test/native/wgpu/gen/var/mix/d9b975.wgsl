// fn mix(vec<2, f64>, vec<2, f64>, f64) -> vec<2, f64>
fn mix_d9b975() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = vec2<f64>(1.lf);
  var arg_2 = 1.lf;
  var res = mix(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_d9b975();
}
