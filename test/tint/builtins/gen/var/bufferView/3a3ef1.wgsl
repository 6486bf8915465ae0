@group(0) @binding(0) var<storage, read_write> arg_0: buffer<128>;

// fn bufferView<T: vec4<f32>>(ptr<storage, buffer<128>, read_write>, offset: u32) -> ptr<storage, vec4<f32>, read_write>
fn bufferView_3a3ef1() {
  var arg_1 = 16u;
  var res = *bufferView<vec4<f32>>(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  bufferView_3a3ef1();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_3a3ef1();
}
