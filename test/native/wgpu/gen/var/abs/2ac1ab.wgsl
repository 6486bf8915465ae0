// fn abs(u64) -> u64
fn abs_2ac1ab() {
  var arg_0 = 1lu;
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_2ac1ab();
}
