@group(0) @binding(0) var<storage, read> arg_0: buffer<128>;

// fn bufferView<T: vec4<f32>>(ptr<storage, buffer<128>, read>, offset: i32) -> ptr<storage, vec4<f32>, read>
fn bufferView_7b4e74() {
  var res = *bufferView<vec4<f32>>(&arg_0, 16i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferView_7b4e74();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferView_7b4e74();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_7b4e74();
}
