var<workgroup> arg_0: atomic<i32>;

// fn atomicExchange(ptr<workgroup, atomic<i32>, read_write>, i32) -> i32
fn atomicExchange_e114ba() {
  var res = atomicExchange(&arg_0, 1i);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicExchange_e114ba();
}
