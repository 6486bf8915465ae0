// fn quadSwapX(e: vec<2, u64>) -> vec<2, u64>
fn quadSwapX_24bf7e() {
  var arg_0 = vec2<u64>(1lu);
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_24bf7e();
}
