@group(0) @binding(0) var<storage, read_write> arg_0: atomic<f32>;

// fn atomicAdd(ptr<storage, atomic<f32>, read_write>, f32) -> f32
fn atomicAdd_a33bff() {
  var arg_1 = 1.f;
  var res = atomicAdd(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicAdd_a33bff();
}
