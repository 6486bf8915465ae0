@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i64>;

// fn atomicSub(ptr<storage, atomic<i64>, read_write>, i64) -> i64
fn atomicSub_674747() {
  var arg_1 = 1li;
  var res = atomicSub(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicSub_674747();
}
