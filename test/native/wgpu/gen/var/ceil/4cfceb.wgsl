// fn ceil(vec<3, f64>) -> vec<3, f64>
fn ceil_4cfceb() {
  var arg_0 = vec3<f64>(1.lf);
  var res = ceil(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  ceil_4cfceb();
}
