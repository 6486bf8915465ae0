enable f16;

// fn saturate(vec<3, f16>) -> vec<3, f16>
fn saturate_462535() {
  var arg_0 = vec3<f16>(1.h);
  var res = saturate(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  saturate_462535();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  saturate_462535();
}

@compute @workgroup_size(1)
fn compute_main() {
  saturate_462535();
}
