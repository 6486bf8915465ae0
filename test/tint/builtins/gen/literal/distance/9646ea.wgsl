// fn distance(vec<4, f32>, vec<4, f32>) -> f32
fn distance_9646ea() {
  var res = distance(vec4<f32>(1.f), vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  distance_9646ea();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  distance_9646ea();
}

@compute @workgroup_size(1)
fn compute_main() {
  distance_9646ea();
}
