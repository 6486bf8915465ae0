// fn saturate(vec<2, f64>) -> vec<2, f64>
fn saturate_3e0558() {
  var arg_0 = vec2<f64>(1.lf);
  var res = saturate(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  saturate_3e0558();
}
