enable f16;

// fn bitcast<T: vec<4, f16>>(vec<2, f32>) -> vec<4, f16>
fn bitcast_6760e4() {
  var res = bitcast<vec4<f16>>(vec2<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_6760e4();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_6760e4();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_6760e4();
}
