@group(0) @binding(0) var<storage, read_write> arg_0: buffer;

// fn bufferArrayView<T: runtime_array<u32>>(ptr<storage, buffer, read_write>, offset: i32, size: i32) -> ptr<storage, runtime_array<u32>, read_write>
fn bufferArrayView_6933a0() {
  var res = bufferArrayView<array<u32>>(&arg_0, 16i, 32i)[1];
}

@fragment
fn fragment_main() {
  bufferArrayView_6933a0();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferArrayView_6933a0();
}
