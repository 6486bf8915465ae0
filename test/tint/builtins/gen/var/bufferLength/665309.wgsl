@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferLength(ptr<uniform, buffer<128>, write>) -> u32
fn bufferLength_665309() {
  var res = bufferLength(&arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferLength_665309();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferLength_665309();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferLength_665309();
}
