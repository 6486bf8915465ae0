enable f16;
enable subgroups;

// fn quadSwapY(e: vec<3, f16>) -> vec<3, f16>
fn quadSwapY_264908() {
  var res = quadSwapY(vec3<f16>(1.h));
}

@fragment
fn fragment_main() {
  quadSwapY_264908();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapY_264908();
}
