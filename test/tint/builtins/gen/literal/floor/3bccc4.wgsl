// fn floor(vec<4, f32>) -> vec<4, f32>
fn floor_3bccc4() {
  var res = floor(vec4<f32>(1.f));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  floor_3bccc4();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  floor_3bccc4();
}

@compute @workgroup_size(1)
fn compute_main() {
  floor_3bccc4();
}
