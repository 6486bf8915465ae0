@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i32>;

// fn atomicAnd(ptr<storage, atomic<i32>, read_write>, i32) -> i32
fn atomicAnd_152966() {
  var arg_1 = 1i;
  var res = atomicAnd(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  atomicAnd_152966();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAnd_152966();
}
