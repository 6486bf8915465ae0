@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicSub(ptr<storage, atomic<u32>, read_write>, u32) -> u32
fn atomicSub_15bfc9() {
  var arg_1 = 1u;
  var res = atomicSub(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicSub_15bfc9();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicSub_15bfc9();
}
