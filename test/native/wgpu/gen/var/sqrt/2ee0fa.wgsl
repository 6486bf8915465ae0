// fn sqrt(vec<4, f64>) -> vec<4, f64>
fn sqrt_2ee0fa() {
  var arg_0 = vec4<f64>(1.lf);
  var res = sqrt(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  sqrt_2ee0fa();
}
