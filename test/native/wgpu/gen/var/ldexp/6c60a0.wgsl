// fn ldexp(vec<2, f64>, vec<2, i32>) -> vec<2, f64>
fn ldexp_6c60a0() {
  var arg_0 = vec2<f64>(1.lf);
  var arg_1 = vec2<i32>(1i);
  var res = ldexp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_6c60a0();
}
