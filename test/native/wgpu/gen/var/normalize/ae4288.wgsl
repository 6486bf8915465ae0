// fn normalize(vec<2, f64>) -> vec<2, f64>
fn normalize_ae4288() {
  var arg_0 = vec2<f64>(1.lf);
  var res = normalize(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  normalize_ae4288();
}
