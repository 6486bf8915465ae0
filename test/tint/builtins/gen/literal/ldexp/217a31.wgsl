enable f16;

// fn ldexp(vec<2, f16>, vec<2, ia>) -> vec<2, f16>
fn ldexp_217a31() {
  var res = ldexp(vec2<f16>(1.h), vec2(1));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_217a31();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_217a31();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_217a31();
}
