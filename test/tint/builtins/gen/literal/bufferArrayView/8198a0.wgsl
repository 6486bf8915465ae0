@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferArrayView<T: runtime_array<u32>>(ptr<uniform, buffer<128>, write>, offset: u32, size: i32) -> ptr<uniform, runtime_array<u32>, write>
fn bufferArrayView_8198a0() {
  var res = bufferArrayView<array<u32>>(&arg_0, 16u, 32i)[1];
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferArrayView_8198a0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferArrayView_8198a0();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferArrayView_8198a0();
}
