@group(0) @binding(0) var<storage, read> arg_0: buffer;

// fn bufferArrayView<T: runtime_array<u32>>(ptr<storage, buffer, read>, offset: i32, size: u32) -> ptr<storage, runtime_array<u32>, read>
fn bufferArrayView_a1d0e6() {
  var arg_1 = 16i;
  var arg_2 = 32u;
  var res = bufferArrayView<array<u32>>(&arg_0, arg_1, arg_2)[1];
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferArrayView_a1d0e6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferArrayView_a1d0e6();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferArrayView_a1d0e6();
}
