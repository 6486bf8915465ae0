@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u64>;

// fn atomicExchange(ptr<storage, atomic<u64>, read_write>, u64) -> u64
fn atomicExchange_18e122() {
  var arg_1 = 1lu;
  var res = atomicExchange(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicExchange_18e122();
}
