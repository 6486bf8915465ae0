enable f16;

// fn atanh(vec<3, f16>) -> vec<3, f16>
fn atanh_ec4b06() {
  var res = atanh(vec3<f16>(0.5h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  atanh_ec4b06();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  atanh_ec4b06();
}

@compute @workgroup_size(1)
fn compute_main() {
  atanh_ec4b06();
}
