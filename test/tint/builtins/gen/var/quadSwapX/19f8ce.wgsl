enable subgroups;

// fn quadSwapX(e: vec<2, u32>) -> vec<2, u32>
fn quadSwapX_19f8ce() {
  var arg_0 = vec2<u32>(1u);
  var res = quadSwapX(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapX_19f8ce();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_19f8ce();
}
