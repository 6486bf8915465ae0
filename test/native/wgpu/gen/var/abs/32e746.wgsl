// fn abs(vec<2, f64>) -> vec<2, f64>
fn abs_32e746() {
  var arg_0 = vec2<f64>(1.lf);
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_32e746();
}
