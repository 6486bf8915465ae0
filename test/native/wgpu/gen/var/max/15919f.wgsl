// fn max(vec<4, f64>, vec<4, f64>) -> vec<4, f64>
fn max_15919f() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<f64>(1.lf);
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_15919f();
}
