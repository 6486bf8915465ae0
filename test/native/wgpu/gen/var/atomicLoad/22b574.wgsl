@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u64>;

// fn atomicLoad(ptr<storage, atomic<u64>, read_write>) -> u64
fn atomicLoad_22b574() {
  var res = atomicLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicLoad_22b574();
}
