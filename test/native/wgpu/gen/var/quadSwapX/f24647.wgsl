// fn quadSwapX(e: vec<3, f64>) -> vec<3, f64>
fn quadSwapX_f24647() {
  var arg_0 = vec3<f64>(1.lf);
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_f24647();
}
