enable f16;
enable subgroups;

// fn quadSwapY(e: vec<4, f16>) -> vec<4, f16>
fn quadSwapY_5b2e67() {
  var res = quadSwapY(vec4<f16>(1.h));
}

@fragment
fn fragment_main() {
  quadSwapY_5b2e67();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_5b2e67();
}
