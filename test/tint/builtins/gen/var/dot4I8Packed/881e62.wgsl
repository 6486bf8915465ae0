// fn dot4I8Packed(u32, u32) -> i32
fn dot4I8Packed_881e62() {
  var arg_0 = 1u;
  var arg_1 = 1u;
  var res = dot4I8Packed(arg_0, arg_1);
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
