@group(0) @binding(0) var<storage, read> arg_0: buffer;

// fn bufferView<T: vec4<f32>>(ptr<storage, buffer, read>, offset: u32) -> ptr<storage, vec4<f32>, read>
fn bufferView_b4a747() {
  var arg_1 = 16u;
  var res = *bufferView<vec4<f32>>(&arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferView_b4a747();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferView_b4a747();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_b4a747();
}
