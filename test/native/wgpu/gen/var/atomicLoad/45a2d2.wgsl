@group(0) @binding(0) var<storage, read_write> arg_0: atomic<f32>;

// fn atomicLoad(ptr<storage, atomic<f32>, read_write>) -> f32
fn atomicLoad_45a2d2() {
  var res = atomicLoad(&arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  atomicLoad_45a2d2();
}
