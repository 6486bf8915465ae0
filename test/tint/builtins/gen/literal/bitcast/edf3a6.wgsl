enable f16;

// fn bitcast<T: vec<2, i32>>(vec<4, f16>) -> vec<2, i32>
fn bitcast_edf3a6() {
  var res = bitcast<vec2<i32>>(vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_edf3a6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_edf3a6();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_edf3a6();
}
