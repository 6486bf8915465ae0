enable f16;

@group(0) @binding(0) var<storage, read_write> arg_0: buffer;

// fn bufferView<T: f16>(ptr<storage, buffer, read_write>, offset: u32) -> ptr<storage, f16, read_write>
fn bufferView_2c5efa() {
  var arg_1 = 16u;
  var res = *bufferView<f16>(&arg_0, arg_1);
}

@fragment
fn fragment_main() {
  bufferView_2c5efa();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferView_2c5efa();
}
