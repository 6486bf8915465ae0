@group(0) @binding(0) var<storage, read_write> arg_0: buffer;

// fn bufferView<T: vec4<f32>>(ptr<storage, buffer, read_write>, offset: i32) -> ptr<storage, vec4<f32>, read_write>
fn bufferView_785208() {
  var arg_1 = 16i;
  var res = *bufferView<vec4<f32>>(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  bufferView_785208();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_785208();
}
