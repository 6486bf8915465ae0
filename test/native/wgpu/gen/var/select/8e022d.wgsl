// fn select(vec<3, f64>, vec<3, f64>, vec<3, bool>) -> vec<3, f64>
fn select_8e022d() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = vec3<f64>(1.lf);
  var arg_2 = vec3<bool>(true);
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_8e022d();
}
