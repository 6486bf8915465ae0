enable f16;

// fn select(vec<4, f16>, vec<4, f16>, vec<4, bool>) -> vec<4, f16>
fn select_a081f1() {
  var res = select(vec4<f16>(1.h), vec4<f16>(1.h), vec4<bool>(true));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_a081f1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_a081f1();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_a081f1();
}
