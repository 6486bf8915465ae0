enable f16;
enable subgroups;

// fn subgroupMul(value: vec<3, f16>) -> vec<3, f16>
fn subgroupMul_53aee2() {
  var arg_0 = vec3<f16>(1.h);
  var res = subgroupMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMul_53aee2();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_53aee2();
}
