var<workgroup> arg_0: atomic<i64>;

// fn atomicOr(ptr<workgroup, atomic<i64>, read_write>, i64) -> i64
fn atomicOr_fa7ef2() {
  var arg_1 = 1li;
  var res = atomicOr(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicOr_fa7ef2();
}
