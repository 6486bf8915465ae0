@group(0) @binding(0) var<storage, read_write> arg_0: atomic<f32>;

// fn atomicExchange(ptr<storage, atomic<f32>, read_write>, f32) -> f32
fn atomicExchange_c9b134() {
  var arg_1 = 1.f;
  var res = atomicExchange(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicExchange_c9b134();
}
