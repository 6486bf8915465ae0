@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferView<T: vec4<f32>>(ptr<uniform, buffer<128>, read_write>, offset: i32) -> ptr<uniform, vec4<f32>, read_write>
fn bufferView_7476c5() {
  var res = *bufferView<vec4<f32>>(&arg_0, 16i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferView_7476c5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferView_7476c5();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_7476c5();
}
