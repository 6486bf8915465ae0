enable wgpu_int16;

// fn subgroupAdd(value: u16) -> u16
fn subgroupAdd_dead35() {
  var arg_0 = u16(1);
  var res = subgroupAdd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_dead35();
}
