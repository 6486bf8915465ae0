enable f16;

// fn select(vec<3, f16>, vec<3, f16>, vec<3, bool>) -> vec<3, f16>
fn select_53d518() {
  var arg_0 = vec3<f16>(1.h);
  var arg_1 = vec3<f16>(1.h);
  var arg_2 = vec3<bool>(true);
  var res = select(arg_0, arg_1, arg_2);
}

@vertex
fn vertex_main() -> @builtin(position) vec4<f32> {
  select_53d518();
  return vec4<f32>();
}

@fragment
fn fragment_main() {
  select_53d518();
}

@compute @workgroup_size(1)
fn compute_main() {
  select_53d518();
}
