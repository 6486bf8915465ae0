// fn refract(vec<4, f64>, vec<4, f64>, f64) -> vec<4, f64>
fn refract_23cd60() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<f64>(1.lf);
  var arg_2 = 1.lf;
  var res = refract(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  refract_23cd60();
}
