// fn dot4I8Packed(u32, u32) -> i32
fn dot4I8Packed_881e62() {
  var res = dot4I8Packed(1u, 1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  dot4I8Packed_881e62();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  dot4I8Packed_881e62();
}

@compute @workgroup_size(1)
fn compute_main() {
  dot4I8Packed_881e62();
}
