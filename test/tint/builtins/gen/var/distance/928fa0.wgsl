enable f16;

// fn distance(vec<3, f16>, vec<3, f16>) -> f16
fn distance_928fa0() {
  var arg_0 = vec3<f16>(1.h);
  var arg_1 = vec3<f16>(1.h);
  var res = distance(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  distance_928fa0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  distance_928fa0();
}

@compute @workgroup_size(1)
fn compute_main() {
  distance_928fa0();
}
