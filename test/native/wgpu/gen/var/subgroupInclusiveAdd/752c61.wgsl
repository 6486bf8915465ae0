enable wgpu_int16;

// fn subgroupInclusiveAdd(value: i16) -> i16
fn subgroupInclusiveAdd_752c61() {
  var arg_0 = i16(1);
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_752c61();
}
