var<workgroup> arg_0: atomic<i32>;

// fn atomicAnd(ptr<workgroup, atomic<i32>, read_write>, i32) -> i32
fn atomicAnd_45a819() {
  var res = atomicAnd(&arg_0, 1i);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAnd_45a819();
}
