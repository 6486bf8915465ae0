enable f16;
enable subgroups;

// fn subgroupExclusiveMul(value: vec<2, f16>) -> vec<2, f16>
fn subgroupExclusiveMul_e88d1c() {
  var arg_0 = vec2<f16>(1.h);
  var res = subgroupExclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_e88d1c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_e88d1c();
}
