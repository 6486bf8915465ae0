enable f16;
enable subgroups;

// fn subgroupInclusiveMul(value: vec<3, f16>) -> vec<3, f16>
fn subgroupInclusiveMul_2f8076() {
  var arg_0 = vec3<f16>(1.h);
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_2f8076();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_2f8076();
}
