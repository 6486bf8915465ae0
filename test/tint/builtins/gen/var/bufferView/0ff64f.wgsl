@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferView<T: vec4<f32>>(ptr<uniform, buffer<128>, read>, offset: u32) -> ptr<uniform, vec4<f32>, read>
fn bufferView_0ff64f() {
  var arg_1 = 16u;
  var res = *bufferView<vec4<f32>>(&arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferView_0ff64f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferView_0ff64f();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_0ff64f();
}
