// fn quadSwapY(e: vec<3, i64>) -> vec<3, i64>
fn quadSwapY_821cf6() {
  var arg_0 = vec3<i64>(1li);
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_821cf6();
}
