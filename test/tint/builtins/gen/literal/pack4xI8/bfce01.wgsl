// fn pack4xI8(vec4<i32>) -> u32
fn pack4xI8_bfce01() {
  var res = pack4xI8(vec4<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  pack4xI8_bfce01();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  pack4xI8_bfce01();
}

@compute @workgroup_size(1)
fn compute_main() {
  pack4xI8_bfce01();
}
