var<workgroup> arg_0: atomic<u32>;

// fn atomicAdd(ptr<workgroup, atomic<u32>, read_write>, u32) -> u32
fn atomicAdd_d5db1d() {
  var res = atomicAdd(&arg_0, 1u);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAdd_d5db1d();
}
