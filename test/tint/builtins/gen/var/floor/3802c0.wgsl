enable f16;

// fn floor(vec<3, f16>) -> vec<3, f16>
fn floor_3802c0() {
  var arg_0 = vec3<f16>(1.h);
  var res = floor(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  floor_3802c0();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  floor_3802c0();
}

@compute @workgroup_size(1)
fn compute_main() {
  floor_3802c0();
}
