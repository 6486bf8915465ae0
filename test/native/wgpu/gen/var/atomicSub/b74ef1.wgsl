@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u64>;

// fn atomicSub(ptr<storage, atomic<u64>, read_write>, u64) -> u64
fn atomicSub_b74ef1() {
  var arg_1 = 1lu;
  var res = atomicSub(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicSub_b74ef1();
}
