// fn round(vec<4, f64>) -> vec<4, f64>
fn round_a143fc() {
  var arg_0 = vec4<f64>(1.lf);
  var res = round(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  round_a143fc();
}
