enable f16;

// fn bitcast<T: i32>(vec<2, f16>) -> i32
fn bitcast_3ec7f7() {
  var res = bitcast<i32>(vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  bitcast_3ec7f7();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  bitcast_3ec7f7();
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_3ec7f7();
}
