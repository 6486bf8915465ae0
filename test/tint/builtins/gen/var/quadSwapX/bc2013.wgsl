enable f16;
enable subgroups;

// fn quadSwapX(e: vec<3, f16>) -> vec<3, f16>
fn quadSwapX_bc2013() {
  var arg_0 = vec3<f16>(1.h);
  var res = quadSwapX(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapX_bc2013();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_bc2013();
}
