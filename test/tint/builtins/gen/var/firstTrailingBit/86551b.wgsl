// fn firstTrailingBit(vec<4, i32>) -> vec<4, i32>
fn firstTrailingBit_86551b() {
  var arg_0 = vec4<i32>(1i);
  var res = firstTrailingBit(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  firstTrailingBit_86551b();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  firstTrailingBit_86551b();
}

@compute @workgroup_size(1)
fn compute_main() {
  firstTrailingBit_86551b();
}
