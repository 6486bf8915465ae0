enable wgpu_int16;

// fn subgroupInclusiveAdd(value: u16) -> u16
fn subgroupInclusiveAdd_a16c4f() {
  var arg_0 = u16(1);
  var res = subgroupInclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_a16c4f();
}
