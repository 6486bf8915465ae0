@group(0) @binding(0) var<storage, read_write> arg_0: atomic<f32>;

// fn atomicStore(ptr<storage, atomic<f32>, read_write>, f32)
fn atomicStore_dfa848() {
  var arg_1 = 1.f;
  atomicStore(&arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicStore_dfa848();
}
