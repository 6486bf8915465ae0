// fn floor(vec<4, f64>) -> vec<4, f64>
fn floor_7ad45f() {
  var arg_0 = vec4<f64>(1.lf);
  var res = floor(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  floor_7ad45f();
}
