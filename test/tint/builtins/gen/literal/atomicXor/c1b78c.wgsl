@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i32>;

// fn atomicXor(ptr<storage, atomic<i32>, read_write>, i32) -> i32
fn atomicXor_c1b78c() {
  var res = atomicXor(&arg_0, 1i);
}

@fragment
fn fragment_main() {
  atomicXor_c1b78c();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicXor_c1b78c();
}
