enable subgroups;

// fn quadSwapX(e: vec<3, u32>) -> vec<3, u32>
fn quadSwapX_bddb9f() {
  var res = quadSwapX(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  quadSwapX_bddb9f();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_bddb9f();
}
