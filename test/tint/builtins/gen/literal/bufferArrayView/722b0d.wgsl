@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferArrayView<T: runtime_array<u32>>(ptr<uniform, buffer<128>, read_write>, offset: i32, size: i32) -> ptr<uniform, runtime_array<u32>, read_write>
fn bufferArrayView_722b0d() {
  var res = bufferArrayView<array<u32>>(&arg_0, 16i, 32i)[1];
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferArrayView_722b0d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferArrayView_722b0d();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferArrayView_722b0d();
}
