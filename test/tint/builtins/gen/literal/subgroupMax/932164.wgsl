enable subgroups;

// fn subgroupMax(value: vec<2, i32>) -> vec<2, i32>
fn subgroupMax_932164() {
  var res = subgroupMax(vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupMax_932164();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_932164();
}
