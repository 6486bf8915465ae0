enable f16;
enable subgroups;

// fn subgroupExclusiveMul(value: vec<3, f16>) -> vec<3, f16>
fn subgroupExclusiveMul_13ba26() {
  var res = subgroupExclusiveMul(vec3<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_13ba26();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_13ba26();
}
