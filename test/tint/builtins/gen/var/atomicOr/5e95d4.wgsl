@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicOr(ptr<storage, atomic<u32>, read_write>, u32) -> u32
fn atomicOr_5e95d4() {
  var arg_1 = 1u;
  var res = atomicOr(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicOr_5e95d4();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicOr_5e95d4();
}
