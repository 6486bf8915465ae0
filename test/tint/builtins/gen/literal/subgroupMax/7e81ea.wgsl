enable subgroups;

// fn subgroupMax(value: vec<3, f32>) -> vec<3, f32>
fn subgroupMax_7e81ea() {
  var res = subgroupMax(vec3<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupMax_7e81ea();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_7e81ea();
}
