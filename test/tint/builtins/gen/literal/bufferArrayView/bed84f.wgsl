@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferArrayView<T: runtime_array<u32>>(ptr<uniform, buffer<128>, read_write>, offset: u32, size: u32) -> ptr<uniform, runtime_array<u32>, read_write>
fn bufferArrayView_bed84f() {
  var res = bufferArrayView<array<u32>>(&arg_0, 16u, 32u)[1];
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferArrayView_bed84f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferArrayView_bed84f();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferArrayView_bed84f();
}
