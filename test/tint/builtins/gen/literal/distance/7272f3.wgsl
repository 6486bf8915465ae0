enable f16;

// fn distance(vec<4, f16>, vec<4, f16>) -> f16
fn distance_7272f3() {
  var res = distance(vec4<f16>(1.h), vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  distance_7272f3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  distance_7272f3();
}

@compute @workgroup_size(1)
fn compute_main() {
  distance_7272f3();
}
