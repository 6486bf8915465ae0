@group(0) @binding(0) var<storage, read_write> arg_0: buffer<128>;

// fn bufferLength(ptr<storage, buffer<128>, read_write>) -> u32
fn bufferLength_dc039f() {
  var res = bufferLength(&arg_0);
}

@fragment
fn fragment_main() {
  bufferLength_dc039f();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferLength_dc039f();
}
