var<workgroup> arg_0: atomic<u64>;

// fn atomicOr(ptr<workgroup, atomic<u64>, read_write>, u64) -> u64
fn atomicOr_0db140() {
  var arg_1 = 1lu;
  var res = atomicOr(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicOr_0db140();
}
