// fn quadSwapX(e: vec<4, u64>) -> vec<4, u64>
fn quadSwapX_e8bf4e() {
  var arg_0 = vec4<u64>(1lu);
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_e8bf4e();
}
