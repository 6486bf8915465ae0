// fn floor(vec<3, f64>) -> vec<3, f64>
fn floor_5b86d8() {
  var arg_0 = vec3<f64>(1.lf);
  var res = floor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  floor_5b86d8();
}
