// fn abs(vec<4, f64>) -> vec<4, f64>
fn abs_1a406b() {
  var arg_0 = vec4<f64>(1.lf);
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_1a406b();
}
