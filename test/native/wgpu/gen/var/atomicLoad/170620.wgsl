var<workgroup> arg_0: atomic<i64>;

// fn atomicLoad(ptr<workgroup, atomic<i64>, read_write>) -> i64
fn atomicLoad_170620() {
  var res = atomicLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicLoad_170620();
}
