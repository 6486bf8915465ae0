var<workgroup> arg_0: atomic<i32>;

// fn atomicLoad(ptr<workgroup, atomic<i32>, read_write>) -> i32
fn atomicLoad_afcc03() {
  var res = atomicLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicLoad_afcc03();
}
