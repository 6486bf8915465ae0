@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicMax(ptr<storage, atomic<u32>, read_write>, u32) -> u32
fn atomicMax_51b9be() {
  var res = atomicMax(&arg_0, 1u);
}

@fragment
fn fragment_main() {
  atomicMax_51b9be();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicMax_51b9be();
}
