// fn dot(vec<4, ia>, vec<4, ia>) -> ia
fn dot_eb9fbf() {
  var res = dot(vec4(1), vec4(1));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  dot_eb9fbf();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  dot_eb9fbf();
}

@compute @workgroup_size(1)
fn compute_main() {
  dot_eb9fbf();
}
