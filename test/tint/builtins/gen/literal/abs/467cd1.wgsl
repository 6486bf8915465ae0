// fn abs(u32) -> u32
fn abs_467cd1() {
  var res = abs(1u);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  abs_467cd1();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  abs_467cd1();
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_467cd1();
}
