enable f16;

// fn min(vec<2, f16>, vec<2, f16>) -> vec<2, f16>
fn min_e780f9() {
  var arg_0 = vec2<f16>(1.h);
  var arg_1 = vec2<f16>(1.h);
  var res = min(arg_0, arg_1);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_e780f9();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_e780f9();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_e780f9();
}
