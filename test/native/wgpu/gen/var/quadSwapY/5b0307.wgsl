// fn quadSwapY(e: vec<4, u64>) -> vec<4, u64>
fn quadSwapY_5b0307() {
  var arg_0 = vec4<u64>(1lu);
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_5b0307();
}
