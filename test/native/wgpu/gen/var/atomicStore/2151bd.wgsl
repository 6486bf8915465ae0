@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i64>;

// fn atomicStore(ptr<storage, atomic<i64>, read_write>, i64)
fn atomicStore_2151bd() {
  var arg_1 = 1li;
  atomicStore(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicStore_2151bd();
}
