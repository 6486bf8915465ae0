// fn quadSwapY(e: vec<3, u64>) -> vec<3, u64>
fn quadSwapY_f36ad4() {
  var arg_0 = vec3<u64>(1lu);
  var res = quadSwapY(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_f36ad4();
}
