@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i32>;

// fn atomicLoad(ptr<storage, atomic<i32>, read_write>) -> i32
fn atomicLoad_0806ad() {
  var res = atomicLoad(&arg_0);
}

@fragment
fn fragment_main() {
  atomicLoad_0806ad();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicLoad_0806ad();
}
