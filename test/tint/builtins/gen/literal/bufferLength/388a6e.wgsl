@group(0) @binding(0) var<uniform> arg_0: buffer<128>;

// fn bufferLength(ptr<uniform, buffer<128>, read_write>) -> u32
fn bufferLength_388a6e() {
  var res = bufferLength(&arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bufferLength_388a6e();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bufferLength_388a6e();
}

@compute @workgroup_size(1)
fn compute_main() {
  bufferLength_388a6e();
}
