enable f16;

// fn reflect(vec<4, f16>, vec<4, f16>) -> vec<4, f16>
fn reflect_310de5() {
  var res = reflect(vec4<f16>(1.h), vec4<f16>(1.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  reflect_310de5();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  reflect_310de5();
}

@compute @workgroup_size(1)
fn compute_main() {
  reflect_310de5();
}
