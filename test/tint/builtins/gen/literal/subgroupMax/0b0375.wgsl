enable subgroups;

// fn subgroupMax(value: vec<4, f32>) -> vec<4, f32>
fn subgroupMax_0b0375() {
  var res = subgroupMax(vec4<f32>(1.f));
}

@fragment
fn fragment_main() {
  subgroupMax_0b0375();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_0b0375();
}
