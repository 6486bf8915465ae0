// fn mix(vec<4, f64>, vec<4, f64>, f64) -> vec<4, f64>
fn mix_5b22ac() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<f64>(1.lf);
  var arg_2 = 1.lf;
  var res = mix(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_5b22ac();
}
