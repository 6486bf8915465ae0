// fn bitcast<T: vec<4, u64>>(vec<4, u64>) -> vec<4, u64>
fn bitcast_c947d1() {
  var arg_0 = vec4<u64>(1lu);
  var res = bitcast<vec4<u64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_c947d1();
}
