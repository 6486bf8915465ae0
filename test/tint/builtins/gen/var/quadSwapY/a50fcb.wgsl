enable f16;
enable subgroups;

// fn quadSwapY(e: vec<2, f16>) -> vec<2, f16>
fn quadSwapY_a50fcb() {
  var arg_0 = vec2<f16>(1.h);
  var res = quadSwapY(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapY_a50fcb();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_a50fcb();
}
