@group(0) @binding(0) var<storage, read_write> arg_0: array<f32>;

// fn arrayLength(ptr<storage, runtime_array<f32>, read_write>) -> u32
fn arrayLength_cc9a8d() {
  var res = arrayLength(&arg_0);
}

@fragment
fn fragment_main() {
  arrayLength_cc9a8d();
}

@compute @workgroup_size(1)
fn compute_main() {
  arrayLength_cc9a8d();
}
