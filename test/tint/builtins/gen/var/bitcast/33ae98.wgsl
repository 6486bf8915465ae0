enable f16;

// fn bitcast<T: vec<2, f32>>(vec<4, f16>) -> vec<2, f32>
fn bitcast_33ae98() {
  var arg_0 = vec4<f16>(1.h);
  var res = bitcast<vec2<f32>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_33ae98();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_33ae98();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_33ae98();
}
