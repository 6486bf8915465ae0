// fn distance(vec<2, f32>, vec<2, f32>) -> f32
fn distance_aa4055() {
  var res = distance(vec2<f32>(1.f), vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  distance_aa4055();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  distance_aa4055();
}

@compute @workgroup_size(1)
fn compute_main() {
  distance_aa4055();
}
