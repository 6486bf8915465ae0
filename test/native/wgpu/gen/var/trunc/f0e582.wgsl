// fn trunc(vec<2, f64>) -> vec<2, f64>
fn trunc_f0e582() {
  var arg_0 = vec2<f64>(1.lf);
  var res = trunc(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  trunc_f0e582();
}
