@group(0) @binding(0) var<storage, read_write> arg_0: buffer;

// fn bufferLength(ptr<storage, buffer, read_write>) -> u32
fn bufferLength_d762f3() {
  var res = bufferLength(&arg_0);
}

@fragment
fn fragment_main() {
  bufferLength_d762f3();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferLength_d762f3();
}
