enable f16;
enable subgroups;

// fn subgroupInclusiveMul(value: vec<2, f16>) -> vec<2, f16>
fn subgroupInclusiveMul_ac5df5() {
  var arg_0 = vec2<f16>(1.h);
  var res = subgroupInclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_ac5df5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_ac5df5();
}
