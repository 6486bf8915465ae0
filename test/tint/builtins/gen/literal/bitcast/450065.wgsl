enable f16;

// fn bitcast<T: vec<2, u32>>(vec<4, f16>) -> vec<2, u32>
fn bitcast_450065() {
  var res = bitcast<vec2<u32>>(vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_450065();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_450065();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_450065();
}
