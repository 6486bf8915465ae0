enable f16;

// fn select(vec<3, f16>, vec<3, f16>, bool) -> vec<3, f16>
fn select_1ada2a() {
  var res = select(vec3<f16>(1.h), vec3<f16>(1.h), true);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_1ada2a();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_1ada2a();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_1ada2a();
}
