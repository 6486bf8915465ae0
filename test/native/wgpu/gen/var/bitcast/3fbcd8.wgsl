// fn bitcast<T: vec<4, i64>>(vec<4, u64>) -> vec<4, i64>
fn bitcast_3fbcd8() {
  var arg_0 = vec4<u64>(1lu);
  var res = bitcast<vec4<i64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_3fbcd8();
}
