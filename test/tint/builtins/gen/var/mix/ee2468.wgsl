enable f16;

// fn mix(vec<4, f16>, vec<4, f16>, vec<4, f16>) -> vec<4, f16>
fn mix_ee2468() {
  var arg_0 = vec4<f16>(1.h);
  var arg_1 = vec4<f16>(1.h);
  var arg_2 = vec4<f16>(1.h);
  var res = mix(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  mix_ee2468();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  mix_ee2468();
}

@compute @workgroup_size(1)
fn compute_main() {
  mix_ee2468();
}
