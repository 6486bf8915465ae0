@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i32>;

// fn atomicStore(ptr<storage, atomic<i32>, read_write>, i32)
fn atomicStore_d1e9a6() {
  atomicStore(&arg_0, 1i);
}

@fragment
fn fragment_main() {
  atomicStore_d1e9a6();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicStore_d1e9a6();
}
