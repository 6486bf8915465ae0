var<workgroup> arg_0: atomic<u32>;

// fn atomicSub(ptr<workgroup, atomic<u32>, read_write>, u32) -> u32
fn atomicSub_0d26c2() {
  var res = atomicSub(&arg_0, 1u);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicSub_0d26c2();
}
