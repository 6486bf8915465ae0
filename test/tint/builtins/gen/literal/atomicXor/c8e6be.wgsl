var<workgroup> arg_0: atomic<u32>;

// fn atomicXor(ptr<workgroup, atomic<u32>, read_write>, u32) -> u32
fn atomicXor_c8e6be() {
  var res = atomicXor(&arg_0, 1u);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicXor_c8e6be();
}
