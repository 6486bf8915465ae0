@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u32>;

// fn atomicExchange(ptr<storage, atomic<u32>, read_write>, u32) -> u32
fn atomicExchange_d59712() {
  var arg_1 = 1u;
  var res = atomicExchange(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicExchange_d59712();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicExchange_d59712();
}
