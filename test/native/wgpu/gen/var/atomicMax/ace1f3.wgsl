var<workgroup> arg_0: atomic<i64>;

// fn atomicMax(ptr<workgroup, atomic<i64>, read_write>, i64) -> i64
fn atomicMax_ace1f3() {
  var arg_1 = 1li;
  var res = atomicMax(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicMax_ace1f3();
}
