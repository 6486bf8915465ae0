@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicAnd(ptr<storage, atomic<u32>, read_write>, u32) -> u32
fn atomicAnd_85a8d9() {
  var arg_1 = 1u;
  var res = atomicAnd(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicAnd_85a8d9();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAnd_85a8d9();
}
