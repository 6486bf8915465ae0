@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferArrayView<T: runtime_array<u32>>(ptr<uniform, buffer<128>, read>, offset: i32, size: i32) -> ptr<uniform, runtime_array<u32>, read>
fn bufferArrayView_9269fd() {
  var arg_1 = 16i;
  var arg_2 = 32i;
  var res = bufferArrayView<array<u32>>(&arg_0, arg_1, arg_2)[1];
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferArrayView_9269fd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferArrayView_9269fd();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferArrayView_9269fd();
}
