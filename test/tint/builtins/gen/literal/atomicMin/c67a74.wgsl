@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicMin(ptr<storage, atomic<u32>, read_write>, u32) -> u32
fn atomicMin_c67a74() {
  var res = atomicMin(&arg_0, 1u);
}

@fragment
fn fragment_main() {
  atomicMin_c67a74();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicMin_c67a74();
}
