// fn exp2(vec<2, fa>) -> vec<2, fa>
fn exp2_18aa76() {
  var res = exp2(vec2(1.));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  exp2_18aa76();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  exp2_18aa76();
}

@compute @workgroup_size(1)
fn compute_main() {
  exp2_18aa76();
}
