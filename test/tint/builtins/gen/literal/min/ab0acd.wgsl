enable f16;

// fn min(vec<3, f16>, vec<3, f16>) -> vec<3, f16>
fn min_ab0acd() {
  var res = min(vec3<f16>(1.h), vec3<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  min_ab0acd();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  min_ab0acd();
}

@compute @workgroup_size(1)
fn compute_main() {
  min_ab0acd();
}
