var<workgroup> arg_0: atomic<u32>;

// fn atomicLoad(ptr<workgroup, atomic<u32>, read_write>) -> u32
fn atomicLoad_361bf1() {
  var res = atomicLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicLoad_361bf1();
}
