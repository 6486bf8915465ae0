enable wgpu_int16;

// fn max(vec<3, u16>, vec<3, u16>) -> vec<3, u16>
fn max_ce45a1() {
  var arg_0 = vec3<u16>(u16(1));
  var arg_1 = vec3<u16>(u16(1));
  var res = max(arg_0, arg_1);
}

@compute @workgroup_size(1)
fn compute_main() {
  max_ce45a1();
}
