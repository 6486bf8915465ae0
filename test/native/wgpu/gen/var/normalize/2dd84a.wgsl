// fn normalize(vec<3, f64>) -> vec<3, f64>
fn normalize_2dd84a() {
  var arg_0 = vec3<f64>(1.lf);
  var res = normalize(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  normalize_2dd84a();
}
