enable subgroups;

// fn quadSwapY(e: vec<3, u32>) -> vec<3, u32>
fn quadSwapY_06a67c() {
  var arg_0 = vec3<u32>(1u);
  var res = quadSwapY(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapY_06a67c();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_06a67c();
}
