// fn pack4xU8(vec4<u32>) -> u32
fn pack4xU8_b70b53() {
  var arg_0 = vec4<u32>(1u);
  var res = pack4xU8(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  pack4xU8_b70b53();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  pack4xU8_b70b53();
}

@compute @workgroup_size(1)
fn compute_main() {
  pack4xU8_b70b53();
}
