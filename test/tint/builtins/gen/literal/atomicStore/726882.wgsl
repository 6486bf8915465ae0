var<workgroup> arg_0: atomic<u32>;

// fn atomicStore(ptr<workgroup, atomic<u32>, read_write>, u32)
fn atomicStore_726882() {
  atomicStore(&arg_0, 1u);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicStore_726882();
}
