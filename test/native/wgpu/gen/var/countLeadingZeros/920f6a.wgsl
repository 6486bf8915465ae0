// fn countLeadingZeros(vec<2, u64>) -> vec<2, u64>
fn countLeadingZeros_920f6a() {
  var arg_0 = vec2<u64>(1lu);
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_920f6a();
}
