@group(0) @binding(0) var<storage, read> arg_0: buffer;

// fn bufferLength(ptr<storage, buffer, read>) -> u32
fn bufferLength_ec05a0() {
  var res = bufferLength(&arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferLength_ec05a0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferLength_ec05a0();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferLength_ec05a0();
}
