enable subgroups;

// fn subgroupInclusiveMul(value: vec<2, f32>) -> vec<2, f32>
fn subgroupInclusiveMul_01dc9b() {
  var res = subgroupInclusiveMul(vec2<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupInclusiveMul_01dc9b();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveMul_01dc9b();
}
