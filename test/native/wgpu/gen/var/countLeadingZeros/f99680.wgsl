// fn countLeadingZeros(vec<3, u64>) -> vec<3, u64>
fn countLeadingZeros_f99680() {
  var arg_0 = vec3<u64>(1lu);
  var res = countLeadingZeros(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  countLeadingZeros_f99680();
}
