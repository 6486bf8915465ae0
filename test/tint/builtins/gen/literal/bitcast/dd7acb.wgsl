enable f16;

// fn bitcast<T: vec<4, f16>>(vec<2, i32>) -> vec<4, f16>
fn bitcast_dd7acb() {
  var res = bitcast<vec4<f16>>(vec2<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_dd7acb();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_dd7acb();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_dd7acb();
}
