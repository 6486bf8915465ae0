enable f16;
enable subgroups;

// fn quadSwapX(e: vec<2, f16>) -> vec<2, f16>
fn quadSwapX_d60cec() {
  var res = quadSwapX(vec2<f16>(1.h));
}

@fragment
fn fragment_main() {
  quadSwapX_d60cec();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_d60cec();
}
