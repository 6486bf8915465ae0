@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i32>;

// fn atomicAdd(ptr<storage, atomic<i32>, read_write>, i32) -> i32
fn atomicAdd_d32fe4() {
  var arg_1 = 1i;
  var res = atomicAdd(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicAdd_d32fe4();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAdd_d32fe4();
}
