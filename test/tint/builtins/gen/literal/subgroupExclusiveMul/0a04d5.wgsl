enable subgroups;

// fn subgroupExclusiveMul(value: vec<3, f32>) -> vec<3, f32>
fn subgroupExclusiveMul_0a04d5() {
  var res = subgroupExclusiveMul(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupExclusiveMul_0a04d5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveMul_0a04d5();
}
