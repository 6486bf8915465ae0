enable f16;

// fn refract(vec<2, f16>, vec<2, f16>, f16) -> vec<2, f16>
fn refract_570cb3() {
  var res = refract(vec2<f16>(1.h), vec2<f16>(1.h), 1.h);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  refract_570cb3();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  refract_570cb3();
}

@compute @workgroup_size(1)
fn compute_main() {
  refract_570cb3();
}
