// fn unpack4xI8(u32) -> vec4<i32>
fn unpack4xI8_830900() {
  var res = unpack4xI8(1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  unpack4xI8_830900();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  unpack4xI8_830900();
}

@compute @workgroup_size(1)
fn compute_main() {
  unpack4xI8_830900();
}
