enable subgroups;

// fn subgroupMax(value: f32) -> f32
fn subgroupMax_1a1a5f() {
  var res = subgroupMax(1.f);
}

@fragment
fn fragment_main() {
  subgroupMax_1a1a5f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_1a1a5f();
}
