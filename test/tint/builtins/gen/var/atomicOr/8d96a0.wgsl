@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i32>;

// fn atomicOr(ptr<storage, atomic<i32>, read_write>, i32) -> i32
fn atomicOr_8d96a0() {
  var arg_1 = 1i;
  var res = atomicOr(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicOr_8d96a0();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicOr_8d96a0();
}
