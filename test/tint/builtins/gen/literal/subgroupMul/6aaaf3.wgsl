enable f16;
enable subgroups;

// fn subgroupMul(value: vec<2, f16>) -> vec<2, f16>
fn subgroupMul_6aaaf3() {
  var res = subgroupMul(vec2<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupMul_6aaaf3();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_6aaaf3();
}
