// fn saturate(vec<4, f64>) -> vec<4, f64>
fn saturate_c983e5() {
  var arg_0 = vec4<f64>(1.lf);
  var res = saturate(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  saturate_c983e5();
}
