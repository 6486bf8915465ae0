// fn subgroupShuffleXor(value: f64, mask: u32) -> f64
fn subgroupShuffleXor_e87026() {
  var arg_0 = 1.lf;
  var arg_1 = 1u;
  var res = subgroupShuffleXor(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffleXor_e87026();
}
