var<workgroup> arg_0: atomic<i32>;

// fn atomicAdd(ptr<workgroup, atomic<i32>, read_write>, i32) -> i32
fn atomicAdd_794055() {
  var res = atomicAdd(&arg_0, 1i);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAdd_794055();
}
