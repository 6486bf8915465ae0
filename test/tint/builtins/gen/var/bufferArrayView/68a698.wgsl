@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferArrayView<T: runtime_array<u32>>(ptr<uniform, buffer<128>, write>, offset: i32, size: u32) -> ptr<uniform, runtime_array<u32>, write>
fn bufferArrayView_68a698() {
  var arg_1 = 16i;
  var arg_2 = 32u;
  var res = bufferArrayView<array<u32>>(&arg_0, arg_1, arg_2)[1];
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferArrayView_68a698();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferArrayView_68a698();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferArrayView_68a698();
}
