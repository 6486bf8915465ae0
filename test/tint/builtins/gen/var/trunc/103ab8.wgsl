enable f16;

// fn trunc(vec<3, f16>) -> vec<3, f16>
fn trunc_103ab8() {
  var arg_0 = vec3<f16>(1.h);
  var res = trunc(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  trunc_103ab8();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  trunc_103ab8();
}

@compute @workgroup_size(1)
fn compute_main() {
  trunc_103ab8();
}
