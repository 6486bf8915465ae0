// fn bitcast<T: vec<2, i32>>(vec<2, f32>) -> vec<2, i32>
fn bitcast_899e50() {
  var res = bitcast<vec2<i32>>(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_899e50();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_899e50();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_899e50();
}
