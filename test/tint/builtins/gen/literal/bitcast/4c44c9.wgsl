enable f16;

// fn bitcast<T: vec<2, f16>>(f32) -> vec<2, f16>
fn bitcast_4c44c9() {
  var res = bitcast<vec2<f16>>(1.f);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_4c44c9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_4c44c9();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_4c44c9();
}
