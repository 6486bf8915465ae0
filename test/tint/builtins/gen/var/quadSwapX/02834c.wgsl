enable f16;
enable subgroups;

// fn quadSwapX(e: vec<4, f16>) -> vec<4, f16>
fn quadSwapX_02834c() {
  var arg_0 = vec4<f16>(1.h);
  var res = quadSwapX(arg_0);
}

@fragment
fn fragment_main() {
  quadSwapX_02834c();
}

@compute @workgroup_size(1)
fn compute_main() {
  quadSwapX_02834c();
}
