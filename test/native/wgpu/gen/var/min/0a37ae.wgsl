enable wgpu_int16;

// fn min(vec<4, u16>, vec<4, u16>) -> vec<4, u16>
fn min_0a37ae() {
  var arg_0 = vec4<u16>(u16(1));
  var arg_1 = vec4<u16>(u16(1));
  var res = min(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  min_0a37ae();
}
