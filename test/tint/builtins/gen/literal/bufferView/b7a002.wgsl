enable f16;

@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferView<T: f16>(ptr<uniform, buffer<128>, write>, offset: u32) -> ptr<uniform, f16, write>
fn bufferView_b7a002() {
  var res = *bufferView<f16>(&arg_0, 16u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferView_b7a002();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferView_b7a002();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_b7a002();
}
