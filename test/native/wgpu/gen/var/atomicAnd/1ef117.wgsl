@group(0) @binding(0) var<storage, read_write> arg_0: atomic<u64>;

// fn atomicAnd(ptr<storage, atomic<u64>, read_write>, u64) -> u64
fn atomicAnd_1ef117() {
  var arg_1 = 1lu;
  var res = atomicAnd(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAnd_1ef117();
}
