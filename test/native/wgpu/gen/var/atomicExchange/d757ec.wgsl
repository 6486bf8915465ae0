var<workgroup> arg_0: atomic<u64>;

// fn atomicExchange(ptr<workgroup, atomic<u64>, read_write>, u64) -> u64
fn atomicExchange_d757ec() {
  var arg_1 = 1lu;
  var res = atomicExchange(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicExchange_d757ec();
}
