var<workgroup> arg_0: atomic<i32>;

// fn atomicMax(ptr<workgroup, atomic<i32>, read_write>, i32) -> i32
fn atomicMax_a89cc3() {
  var res = atomicMax(&arg_0, 1i);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicMax_a89cc3();
}
