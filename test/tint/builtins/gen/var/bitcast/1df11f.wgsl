enable f16;

// fn bitcast<T: vec<2, f16>>(vec<2, f16>) -> vec<2, f16>
fn bitcast_1df11f() {
  var arg_0 = vec2<f16>(1.h);
  var res = bitcast<vec2<f16>>(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_1df11f();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_1df11f();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_1df11f();
}
