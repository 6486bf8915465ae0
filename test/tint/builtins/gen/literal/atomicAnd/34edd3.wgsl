var<workgroup> arg_0: atomic<u32>;

// fn atomicAnd(ptr<workgroup, atomic<u32>, read_write>, u32) -> u32
fn atomicAnd_34edd3() {
  var res = atomicAnd(&arg_0, 1u);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAnd_34edd3();
}
