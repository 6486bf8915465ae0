// fn ldexp(vec<3, f64>, vec<3, i32>) -> vec<3, f64>
fn ldexp_dd1c7b() {
  var arg_0 = vec3<f64>(1.lf);
  var arg_1 = vec3<i32>(1i);
  var res = ldexp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_dd1c7b();
}
