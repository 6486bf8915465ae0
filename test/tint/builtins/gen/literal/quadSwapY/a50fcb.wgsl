enable f16;
enable subgroups;

// fn quadSwapY(e: vec<2, f16>) -> vec<2, f16>
fn quadSwapY_a50fcb() {
  var res = quadSwapY(vec2<f16>(1.h));
}

@fragment
fn fragment_main() {
  quadSwapY_a50fcb();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_a50fcb();
}
