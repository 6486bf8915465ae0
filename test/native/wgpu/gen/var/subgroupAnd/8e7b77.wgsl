enable wgpu_int16;

// fn subgroupAnd(value: i16) -> i16
fn subgroupAnd_8e7b77() {
  var arg_0 = i16(1);
  var res = subgroupAnd(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_8e7b77();
}
