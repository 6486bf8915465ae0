// fn quadSwapX(e: vec<2, i64>) -> vec<2, i64>
fn quadSwapX_25d691() {
  var arg_0 = vec2<i64>(1li);
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_25d691();
}
