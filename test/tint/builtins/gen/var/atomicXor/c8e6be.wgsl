var<workgroup> arg_0: atomic<u32>;

// fn atomicXor(ptr<workgroup, atomic<u32>, read_write>, u32) -> u32
fn atomicXor_c8e6be() {
  var arg_1 = 1u;
  var res = atomicXor(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicXor_c8e6be();
}
