var<workgroup> arg_0: atomic<u64>;

// fn atomicMin(ptr<workgroup, atomic<u64>, read_write>, u64) -> u64
fn atomicMin_dd0e73() {
  var arg_1 = 1lu;
  var res = atomicMin(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicMin_dd0e73();
}
