var<workgroup> arg_0: atomic<u32>;

// fn atomicOr(ptr<workgroup, atomic<u32>, read_write>, u32) -> u32
fn atomicOr_5e3d61() {
  var arg_1 = 1u;
  var res = atomicOr(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicOr_5e3d61();
}
