var<workgroup> arg_0: atomic<u32>;

// fn atomicMax(ptr<workgroup, atomic<u32>, read_write>, u32) -> u32
fn atomicMax_beccfc() {
  var arg_1 = 1u;
  var res = atomicMax(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicMax_beccfc();
}
