var<workgroup> arg_0: atomic<u64>;

// fn atomicSub(ptr<workgroup, atomic<u64>, read_write>, u64) -> u64
fn atomicSub_9d4f06() {
  var arg_1 = 1lu;
  var res = atomicSub(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicSub_9d4f06();
}
