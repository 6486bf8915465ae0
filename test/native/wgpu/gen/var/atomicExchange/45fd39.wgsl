var<workgroup> arg_0: atomic<i64>;

// fn atomicExchange(ptr<workgroup, atomic<i64>, read_write>, i64) -> i64
fn atomicExchange_45fd39() {
  var arg_1 = 1li;
  var res = atomicExchange(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicExchange_45fd39();
}
