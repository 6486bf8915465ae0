@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicLoad(ptr<storage, atomic<u32>, read_write>) -> u32
fn atomicLoad_fe6cc3() {
  var res = atomicLoad(&arg_0);
}

@fragment
fn fragment_main() {
  atomicLoad_fe6cc3();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicLoad_fe6cc3();
}
