// fn abs(vec<4, u64>) -> vec<4, u64>
fn abs_3304f4() {
  var arg_0 = vec4<u64>(1lu);
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_3304f4();
}
