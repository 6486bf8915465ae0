enable f16;

// fn bitcast<T: vec<4, f16>>(vec<2, u32>) -> vec<4, f16>
fn bitcast_f50737() {
  var res = bitcast<vec4<f16>>(vec2<u32>(1u));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_f50737();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_f50737();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_f50737();
}
