var<workgroup> arg_0: atomic<u64>;

// fn atomicLoad(ptr<workgroup, atomic<u64>, read_write>) -> u64
fn atomicLoad_64c05f() {
  var res = atomicLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicLoad_64c05f();
}
