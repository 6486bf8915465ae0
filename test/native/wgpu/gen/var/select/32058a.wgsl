enable wgpu_int16;

// fn select(vec<2, u16>, vec<2, u16>, bool) -> vec<2, u16>
fn select_32058a() {
  var arg_0 = vec2<u16>(u16(1));
  var arg_1 = vec2<u16>(u16(1));
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_32058a();
}
