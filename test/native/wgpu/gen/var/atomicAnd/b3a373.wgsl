@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i64>;

// fn atomicAnd(ptr<storage, atomic<i64>, read_write>, i64) -> i64
fn atomicAnd_b3a373() {
  var arg_1 = 1li;
  var res = atomicAnd(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAnd_b3a373();
}
