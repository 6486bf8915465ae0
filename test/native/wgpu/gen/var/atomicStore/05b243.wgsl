@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u64>;

// fn atomicStore(ptr<storage, atomic<u64>, read_write>, u64)
fn atomicStore_05b243() {
  var arg_1 = 1lu;
  atomicStore(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicStore_05b243();
}
