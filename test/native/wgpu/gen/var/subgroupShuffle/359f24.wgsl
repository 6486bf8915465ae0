// fn subgroupShuffle(value: f64, sourceLaneIndex: u32) -> f64
fn subgroupShuffle_359f24() {
  var arg_0 = 1.lf;
  var arg_1 = 1u;
  var res = subgroupShuffle(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_359f24();
}
