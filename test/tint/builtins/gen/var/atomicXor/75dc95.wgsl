var<workgroup> arg_0: atomic<i32>;

// fn atomicXor(ptr<workgroup, atomic<i32>, read_write>, i32) -> i32
fn atomicXor_75dc95() {
  var arg_1 = 1i;
  var res = atomicXor(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicXor_75dc95();
}
