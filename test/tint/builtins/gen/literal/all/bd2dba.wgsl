// fn all(vec<3, bool>) -> bool
fn all_bd2dba() {
  var res = all(vec3<bool>(true));
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  all_bd2dba();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  all_bd2dba();
}

@compute @workgroup_size(1)
fn compute_main() {
  all_bd2dba();
}
