// fn asin(vec<2, f32>) -> vec<2, f32>
fn asin_7b6a44() {
  var arg_0 = vec2<f32>(1.f);
  var res = asin(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  asin_7b6a44();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  asin_7b6a44();
}

@compute @workgroup_size(1)
fn compute_main() {
  asin_7b6a44();
}
