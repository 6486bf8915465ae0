enable f16;

// fn tan(vec<4, f16>) -> vec<4, f16>
fn tan_539e54() {
  var arg_0 = vec4<f16>(1.h);
  var res = tan(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  tan_539e54();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  tan_539e54();
}

@compute @workgroup_size(1)
fn compute_main() {
  tan_539e54();
}
