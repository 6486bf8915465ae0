// fn unpack2x16float(u32) -> vec2<f32>
fn unpack2x16float_32a5cf() {
  var arg_0 = 1u;
  var res = unpack2x16float(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  unpack2x16float_32a5cf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  unpack2x16float_32a5cf();
}

@compute @workgroup_size(1)
fn compute_main() {
  unpack2x16float_32a5cf();
}
