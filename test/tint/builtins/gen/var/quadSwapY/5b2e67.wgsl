enable f16;
enable subgroups;

// fn quadSwapY(e: vec<4, f16>) -> vec<4, f16>
fn quadSwapY_5b2e67() {
  var arg_0 = vec4<f16>(1.h);
  var res = quadSwapY(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapY_5b2e67();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_5b2e67();
}
