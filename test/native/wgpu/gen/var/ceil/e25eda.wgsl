// fn ceil(vec<4, f64>) -> vec<4, f64>
fn ceil_e25eda() {
  var arg_0 = vec4<f64>(1.lf);
  var res = ceil(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  ceil_e25eda();
}
