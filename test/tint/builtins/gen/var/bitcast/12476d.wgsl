enable f16;

// fn bitcast<T: vec<2, f16>>(u32) -> vec<2, f16>
fn bitcast_12476d() {
  var arg_0 = 1u;
  var res = bitcast<vec2<f16>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_12476d();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_12476d();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_12476d();
}
