enable wgpu_int16;

// fn subgroupExclusiveAdd(value: u16) -> u16
fn subgroupExclusiveAdd_46fd1b() {
  var arg_0 = u16(1);
  var res = subgroupExclusiveAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_46fd1b();
}
