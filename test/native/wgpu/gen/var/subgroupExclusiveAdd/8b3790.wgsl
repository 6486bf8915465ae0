enable wgpu_int16;

// fn subgroupExclusiveAdd(value: i16) -> i16
fn subgroupExclusiveAdd_8b3790() {
  var arg_0 = i16(1);
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_8b3790();
}
