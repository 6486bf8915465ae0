var<workgroup> arg_0: atomic<i64>;

// fn atomicAdd(ptr<workgroup, atomic<i64>, read_write>, i64) -> i64
fn atomicAdd_0518f9() {
  var arg_1 = 1li;
  var res = atomicAdd(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAdd_0518f9();
}
