enable subgroups;

// fn subgroupAdd(value: vec<4, f32>) -> vec<4, f32>
fn subgroupAdd_8f4c15() {
  var res = subgroupAdd(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupAdd_8f4c15();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_8f4c15();
}
