// fn abs(vec<2, u64>) -> vec<2, u64>
fn abs_d3b2a1() {
  var arg_0 = vec2<u64>(1lu);
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_d3b2a1();
}
