var<workgroup> arg_0: atomic<u32>;

// fn atomicExchange(ptr<workgroup, atomic<u32>, read_write>, u32) -> u32
fn atomicExchange_0a5dca() {
  var arg_1 = 1u;
  var res = atomicExchange(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicExchange_0a5dca();
}
