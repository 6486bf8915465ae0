// fn quantizeToF16(vec<3, f32>) -> vec<3, f32>
fn quantizeToF16_e8fd14() {
  var res = quantizeToF16(vec3<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  quantizeToF16_e8fd14();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  quantizeToF16_e8fd14();
}

@compute @workgroup_size(1)
fn compute_main() {
  quantizeToF16_e8fd14();
}
