// fn ldexp(vec<3, f64>, vec<3, ia>) -> vec<3, f64>
fn ldexp_504010() {
  const arg_0 = vec3<f64>(1.lf);
  const arg_1 = vec3(1);
  var res = ldexp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_504010();
}
