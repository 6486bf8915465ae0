var<workgroup> arg_0: atomic<i64>;

// fn atomicMin(ptr<workgroup, atomic<i64>, read_write>, i64) -> i64
fn atomicMin_56fded() {
  var arg_1 = 1li;
  var res = atomicMin(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicMin_56fded();
}
