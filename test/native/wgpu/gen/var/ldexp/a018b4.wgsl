// fn ldexp(vec<4, f64>, vec<4, i32>) -> vec<4, f64>
fn ldexp_a018b4() {
  var arg_0 = vec4<f64>(1.lf);
  var arg_1 = vec4<i32>(1i);
  var res = ldexp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_a018b4();
}
