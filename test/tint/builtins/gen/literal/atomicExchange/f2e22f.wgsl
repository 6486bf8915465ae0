@group(0) @binding(0) var<storage, read_write> arg_0: atomic<i32>;

// fn atomicExchange(ptr<storage, atomic<i32>, read_write>, i32) -> i32
fn atomicExchange_f2e22f() {
  var res = atomicExchange(&arg_0, 1i);
}

@fragment
fn fragment_main() {
  atomicExchange_f2e22f();
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicExchange_f2e22f();
}
