// fn ceil(vec<2, f32>) -> vec<2, f32>
fn ceil_96f597() {
  var res = ceil(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ceil_96f597();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ceil_96f597();
}

@compute @workgroup_size(1)
fn compute_main() {
  ceil_96f597();
}
