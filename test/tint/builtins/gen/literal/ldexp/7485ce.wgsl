enable f16;

// fn ldexp(vec<3, f16>, vec<3, i32>) -> vec<3, f16>
fn ldexp_7485ce() {
  var res = ldexp(vec3<f16>(1.h), vec3<i32>(1i));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  ldexp_7485ce();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  ldexp_7485ce();
}

@compute @workgroup_size(1)
fn compute_main() {
  ldexp_7485ce();
}
