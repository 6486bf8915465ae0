@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i32>;

// fn atomicSub(ptr<storage, atomic<i32>, read_write>, i32) -> i32
fn atomicSub_051100() {
  var arg_1 = 1i;
  var res = atomicSub(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicSub_051100();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicSub_051100();
}
