enable f16;
enable subgroups;

// fn subgroupInclusiveMul(value: vec<4, f16>) -> vec<4, f16>
fn subgroupInclusiveMul_4430d5() {
  var arg_0 = vec4<f16>(1.h);
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_4430d5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_4430d5();
}
