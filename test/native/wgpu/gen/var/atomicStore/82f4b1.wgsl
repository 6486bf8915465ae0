var<workgroup> arg_0: atomic<i64>;

// fn atomicStore(ptr<workgroup, atomic<i64>, read_write>, i64)
fn atomicStore_82f4b1() {
  var arg_1 = 1li;
  atomicStore(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicStore_82f4b1();
}
