enable f16;

@group(0) @binding(0) var<storage, read> arg_0: buffer;

// fn bufferView<T: f16>(ptr<storage, buffer, read>, offset: i32) -> ptr<storage, f16, read>
fn bufferView_91443d() {
  var res = *bufferView<f16>(&arg_0, 16i);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferView_91443d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferView_91443d();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_91443d();
}
