@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i64>;

// fn atomicLoad(ptr<storage, atomic<i64>, read_write>) -> i64
fn atomicLoad_fe2d08() {
  var res = atomicLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicLoad_fe2d08();
}
