@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicXor(ptr<storage, atomic<u32>, read_write>, u32) -> u32
fn atomicXor_54510e() {
  var arg_1 = 1u;
  var res = atomicXor(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicXor_54510e();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicXor_54510e();
}
