var<workgroup> arg_0: atomic<u64>;

// fn atomicStore(ptr<workgroup, atomic<u64>, read_write>, u64)
fn atomicStore_9e009d() {
  var arg_1 = 1lu;
  atomicStore(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicStore_9e009d();
}
