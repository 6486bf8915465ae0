@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferView<T: vec4<f32>>(ptr<uniform, buffer<128>, write>, offset: u32) -> ptr<uniform, vec4<f32>, write>
fn bufferView_eb343e() {
  var res = *bufferView<vec4<f32>>(&arg_0, 16u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferView_eb343e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferView_eb343e();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_eb343e();
}
