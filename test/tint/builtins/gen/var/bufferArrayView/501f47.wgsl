@group(0) @binding(0) var<storage, read_write> arg_0: buffer;

// fn bufferArrayView<T: runtime_array<u32>>(ptr<storage, buffer, read_write>, offset: u32, size: u32) -> ptr<storage, runtime_array<u32>, read_write>
fn bufferArrayView_501f47() {
  var arg_1 = 16u;
  var arg_2 = 32u;
  var res = bufferArrayView<array<u32>>(&arg_0, arg_1, arg_2)[1];
}

@fragment
fn fragment_main() {
  bufferArrayView_501f47();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferArrayView_501f47();
}
