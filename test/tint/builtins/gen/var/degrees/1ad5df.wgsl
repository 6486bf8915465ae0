// fn degrees(vec<2, f32>) -> vec<2, f32>
fn degrees_1ad5df() {
  var arg_0 = vec2<f32>(1.f);
  var res = degrees(arg_0);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  degrees_1ad5df();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  degrees_1ad5df();
}

@compute @workgroup_size(1)
fn compute_main() {
  degrees_1ad5df();
}
