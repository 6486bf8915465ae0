var<workgroup> arg_0: atomic<i32>;

// fn atomicMin(ptr<workgroup, atomic<i32>, read_write>, i32) -> i32
fn atomicMin_278235() {
  var arg_1 = 1i;
  var res = atomicMin(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicMin_278235();
}
