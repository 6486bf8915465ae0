// fn quadSwapX(e: vec<4, i64>) -> vec<4, i64>
fn quadSwapX_ac61b0() {
  var arg_0 = vec4<i64>(1li);
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_ac61b0();
}
