// fn firstTrailingBit(vec<2, u32>) -> vec<2, u32>
fn firstTrailingBit_45eb10() {
  var res = firstTrailingBit(vec2<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  firstTrailingBit_45eb10();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  firstTrailingBit_45eb10();
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_45eb10();
}
