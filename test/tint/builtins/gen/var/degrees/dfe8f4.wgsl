enable f16;

// fn degrees(vec<3, f16>) -> vec<3, f16>
fn degrees_dfe8f4() {
  var arg_0 = vec3<f16>(1.h);
  var res = degrees(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  degrees_dfe8f4();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  degrees_dfe8f4();
}

@compute @workgroup_size(1)
fn compute_main() {
  degrees_dfe8f4();
}
