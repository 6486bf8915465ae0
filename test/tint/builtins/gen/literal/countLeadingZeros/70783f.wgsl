// fn countLeadingZeros(vec<2, u32>) -> vec<2, u32>
fn countLeadingZeros_70783f() {
  var res = countLeadingZeros(vec2<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  countLeadingZeros_70783f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  countLeadingZeros_70783f();
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_70783f();
}
