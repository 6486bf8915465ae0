var<workgroup> arg_0: atomic<i32>;

// fn atomicOr(ptr<workgroup, atomic<i32>, read_write>, i32) -> i32
fn atomicOr_d09248() {
  var arg_1 = 1i;
  var res = atomicOr(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicOr_d09248();
}
