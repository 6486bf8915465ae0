// fn saturate(vec<2, f32>) -> vec<2, f32>
fn saturate_51567f() {
  var res = saturate(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  saturate_51567f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  saturate_51567f();
}

@compute @workgroup_size(1)
fn compute_main() {
  saturate_51567f();
}
