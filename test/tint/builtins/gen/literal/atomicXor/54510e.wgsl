@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicXor(ptr<storage, atomic<u32>, read_write>, u32) -> u32
fn atomicXor_54510e() {
  var res = atomicXor(&arg_0, 1u);
}

@fragment
fn fragment_main() {
  atomicXor_54510e();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicXor_54510e();
}
