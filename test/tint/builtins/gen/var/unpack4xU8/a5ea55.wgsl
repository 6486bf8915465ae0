// fn unpack4xU8(u32) -> vec4<u32>
fn unpack4xU8_a5ea55() {
  var arg_0 = 1u;
  var res = unpack4xU8(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  unpack4xU8_a5ea55();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  unpack4xU8_a5ea55();
}

@compute @workgroup_size(1)
fn compute_main() {
  unpack4xU8_a5ea55();
}
