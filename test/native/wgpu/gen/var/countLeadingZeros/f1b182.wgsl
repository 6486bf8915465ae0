// fn countLeadingZeros(vec<4, u64>) -> vec<4, u64>
fn countLeadingZeros_f1b182() {
  var arg_0 = vec4<u64>(1lu);
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_f1b182();
}
