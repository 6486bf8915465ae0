enable wgpu_int16;

// fn select(u16, u16, bool) -> u16
fn select_552adb() {
  var arg_0 = u16(1);
  var arg_1 = u16(1);
  var arg_2 = true;
  var res = select(arg_0, arg_1, arg_2);
}

@compute @workgroup_size(1)
fn compute_main() {
  select_552adb();
}
