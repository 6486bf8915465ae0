enable f16;

// fn mix(vec<3, f16>, vec<3, f16>, f16) -> vec<3, f16>
fn mix_c1aec6() {
  var arg_0 = vec3<f16>(1.h);
  var arg_1 = vec3<f16>(1.h);
  var arg_2 = 1.h;
  var res = mix(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_c1aec6();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_c1aec6();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_c1aec6();
}
