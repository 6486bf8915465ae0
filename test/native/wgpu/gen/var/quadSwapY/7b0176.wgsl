// fn quadSwapY(e: vec<4, i64>) -> vec<4, i64>
fn quadSwapY_7b0176() {
  var arg_0 = vec4<i64>(1li);
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_7b0176();
}
