// fn normalize(vec<4, f64>) -> vec<4, f64>
fn normalize_52e167() {
  var arg_0 = vec4<f64>(1.lf);
  var res = normalize(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  normalize_52e167();
}
