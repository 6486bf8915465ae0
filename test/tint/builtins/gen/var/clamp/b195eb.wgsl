enable f16;

// fn clamp(vec<3, f16>, vec<3, f16>, vec<3, f16>) -> vec<3, f16>
fn clamp_b195eb() {
  var arg_0 = vec3<f16>(1.h);
  var arg_1 = vec3<f16>(1.h);
  var arg_2 = vec3<f16>(1.h);
  var res = clamp(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  clamp_b195eb();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  clamp_b195eb();
}

@compute @workgroup_size(1)
fn compute_main() {
  clamp_b195eb();
}
