enable subgroups;

// fn quadSwapX(e: vec<3, u32>) -> vec<3, u32>
fn quadSwapX_bddb9f() {
  var arg_0 = vec3<u32>(1u);
  var res = quadSwapX(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapX_bddb9f();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_bddb9f();
}
