// fn quadSwapY(e: vec<3, f64>) -> vec<3, f64>
fn quadSwapY_8469c8() {
  var arg_0 = vec3<f64>(1.lf);
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_8469c8();
}
