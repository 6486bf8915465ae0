enable f16;
enable subgroups;

// fn subgroupExclusiveMul(value: vec<4, f16>) -> vec<4, f16>
fn subgroupExclusiveMul_a07956() {
  var arg_0 = vec4<f16>(1.h);
  var res = subgroupExclusiveMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_a07956();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_a07956();
}
