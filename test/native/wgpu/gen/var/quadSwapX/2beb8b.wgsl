// fn quadSwapX(e: vec<3, u64>) -> vec<3, u64>
fn quadSwapX_2beb8b() {
  var arg_0 = vec3<u64>(1lu);
  var res = quadSwapX(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_2beb8b();
}
