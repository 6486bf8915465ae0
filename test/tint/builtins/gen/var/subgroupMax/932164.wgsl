enable subgroups;

// fn subgroupMax(value: vec<2, i32>) -> vec<2, i32>
fn subgroupMax_932164() {
  var arg_0 = vec2<i32>(1i);
  var res = subgroupMax(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMax_932164();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_932164();
}
