@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i32>;

// fn atomicMax(ptr<storage, atomic<i32>, read_write>, i32) -> i32
fn atomicMax_92aa72() {
  var arg_1 = 1i;
  var res = atomicMax(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicMax_92aa72();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicMax_92aa72();
}
