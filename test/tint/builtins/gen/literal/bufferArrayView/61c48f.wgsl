@group(0) @binding(0) var<storage, read_write> arg_0: buffer<128>;

// fn bufferArrayView<T: runtime_array<u32>>(ptr<storage, buffer<128>, read_write>, offset: u32, size: i32) -> ptr<storage, runtime_array<u32>, read_write>
fn bufferArrayView_61c48f() {
  var res = bufferArrayView<array<u32>>(&arg_0, 16u, 32i)[1];
}

@fragment
fn fragment_main() {
  bufferArrayView_61c48f();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferArrayView_61c48f();
}
