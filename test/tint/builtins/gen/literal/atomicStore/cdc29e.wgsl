@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicStore(ptr<storage, atomic<u32>, read_write>, u32)
fn atomicStore_cdc29e() {
  atomicStore(&arg_0, 1u);
}

@fragment
fn fragment_main() {
  atomicStore_cdc29e();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicStore_cdc29e();
}
