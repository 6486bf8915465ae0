enable f16;

// fn smoothstep(vec<2, f16>, vec<2, f16>, vec<2, f16>) -> vec<2, f16>
fn smoothstep_12c031() {
  var res = smoothstep(vec2<f16>(2.h), vec2<f16>(4.h), vec2<f16>(3.h));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  smoothstep_12c031();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  smoothstep_12c031();
}

@compute @workgroup_size(1)
fn compute_main() {
  smoothstep_12c031();
}
