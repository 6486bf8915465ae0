enable f16;
enable subgroups;

// fn quadSwapX(e: vec<4, f16>) -> vec<4, f16>
fn quadSwapX_02834c() {
  var res = quadSwapX(vec4<f16>(1.h));
}

@fragment
fn fragment_main() {
  quadSwapX_02834c();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_02834c();
}
