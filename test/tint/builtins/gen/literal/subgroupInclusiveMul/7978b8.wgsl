enable subgroups;

// fn subgroupInclusiveMul(value: vec<3, f32>) -> vec<3, f32>
fn subgroupInclusiveMul_7978b8() {
  var res = subgroupInclusiveMul(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_7978b8();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_7978b8();
}
