// fn ldexp(vec<2, f64>, vec<2, ia>) -> vec<2, f64>
fn ldexp_374e8a() {
  const arg_0 = vec2<f64>(1.lf);
  const arg_1 = vec2(1);
  var res = ldexp(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_374e8a();
}
