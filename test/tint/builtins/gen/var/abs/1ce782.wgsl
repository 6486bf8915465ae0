// fn abs(vec<4, u32>) -> vec<4, u32>
fn abs_1ce782() {
  var arg_0 = vec4<u32>(1u);
  var res = abs(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  abs_1ce782();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  abs_1ce782();
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_1ce782();
}
