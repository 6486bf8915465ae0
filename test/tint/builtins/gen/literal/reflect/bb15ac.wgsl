enable f16;

// fn reflect(vec<2, f16>, vec<2, f16>) -> vec<2, f16>
fn reflect_bb15ac() {
  var res = reflect(vec2<f16>(1.h), vec2<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reflect_bb15ac();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reflect_bb15ac();
}

@compute @workgroup_size(1)
fn compute_main() {
  reflect_bb15ac();
}
