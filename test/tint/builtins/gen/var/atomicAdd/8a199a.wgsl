@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicAdd(ptr<storage, atomic<u32>, read_write>, u32) -> u32
fn atomicAdd_8a199a() {
  var arg_1 = 1u;
  var res = atomicAdd(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicAdd_8a199a();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAdd_8a199a();
}
