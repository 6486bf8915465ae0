// fn quadSwapY(e: vec<2, i64>) -> vec<2, i64>
fn quadSwapY_d0bf83() {
  var arg_0 = vec2<i64>(1li);
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_d0bf83();
}
