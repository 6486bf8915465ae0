var<workgroup> arg_0: atomic<u64>;

// fn atomicXor(ptr<workgroup, atomic<u64>, read_write>, u64) -> u64
fn atomicXor_f1527c() {
  var arg_1 = 1lu;
  var res = atomicXor(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicXor_f1527c();
}
