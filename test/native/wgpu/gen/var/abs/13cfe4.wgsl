// fn abs(i64) -> i64
fn abs_13cfe4() {
  var arg_0 = 1li;
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_13cfe4();
}
