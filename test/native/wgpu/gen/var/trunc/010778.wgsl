// fn trunc(vec<4, f64>) -> vec<4, f64>
fn trunc_010778() {
  var arg_0 = vec4<f64>(1.lf);
  var res = trunc(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  trunc_010778();
}
