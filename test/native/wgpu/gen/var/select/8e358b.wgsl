enable wgpu_int16;

// fn select(i16, i16, bool) -> i16
fn select_8e358b() {
  var arg_0 = i16(1);
  var arg_1 = i16(1);
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_8e358b();
}
