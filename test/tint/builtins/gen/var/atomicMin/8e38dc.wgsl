@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i32>;

// fn atomicMin(ptr<storage, atomic<i32>, read_write>, i32) -> i32
fn atomicMin_8e38dc() {
  var arg_1 = 1i;
  var res = atomicMin(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicMin_8e38dc();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicMin_8e38dc();
}
