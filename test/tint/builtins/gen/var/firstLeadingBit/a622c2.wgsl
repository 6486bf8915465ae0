// fn firstLeadingBit(vec<2, i32>) -> vec<2, i32>
fn firstLeadingBit_a622c2() {
  var arg_0 = vec2<i32>(1i);
  var res = firstLeadingBit(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  firstLeadingBit_a622c2();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  firstLeadingBit_a622c2();
}

@compute @workgroup_size(1)
fn compute_main() {
  firstLeadingBit_a622c2();
}
