enable f16;

// fn bitcast<T: f16>(f16) -> f16
fn bitcast_436211() {
  var res = bitcast<f16>(1.h);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_436211();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_436211();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_436211();
}
