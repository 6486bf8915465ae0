// fn ldexp(vec<4, f64>, vec<4, ia>) -> vec<4, f64>
fn ldexp_99ed42() {
  const arg_0 = vec4<f64>(1.lf);
  const arg_1 = vec4(1);
  var res = ldexp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_99ed42();
}
