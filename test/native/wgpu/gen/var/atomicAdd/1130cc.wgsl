var<workgroup> arg_0: atomic<u64>;

// fn atomicAdd(ptr<workgroup, atomic<u64>, read_write>, u64) -> u64
fn atomicAdd_1130cc() {
  var arg_1 = 1lu;
  var res = atomicAdd(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAdd_1130cc();
}
