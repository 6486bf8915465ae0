// fn smoothstep(vec<4, f64>, vec<4, f64>, vec<4, f64>) -> vec<4, f64>
fn smoothstep_5d5bae() {
  var arg_0 = vec4<f64>(2.lf);
  var arg_1 = vec4<f64>(4.lf);
  var arg_2 = vec4<f64>(3.lf);
  var res = smoothstep(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  smoothstep_5d5bae();
}
