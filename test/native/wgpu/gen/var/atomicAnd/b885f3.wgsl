var<workgroup> arg_0: atomic<i64>;

// fn atomicAnd(ptr<workgroup, atomic<i64>, read_write>, i64) -> i64
fn atomicAnd_b885f3() {
  var arg_1 = 1li;
  var res = atomicAnd(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAnd_b885f3();
}
