@group(0) @binding(0) var<storage, read_write> arg_0: buffer;

// fn bufferView<T: vec4<f32>>(ptr<storage, buffer, read_write>, offset: u32) -> ptr<storage, vec4<f32>, read_write>
fn bufferView_cc6a93() {
  var res = *bufferView<vec4<f32>>(&arg_0, 16u);
}

@fragment
fn fragment_main() {
  bufferView_cc6a93();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_cc6a93();
}
