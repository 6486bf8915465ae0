// fn bitcast<T: vec<2, u64>>(vec<2, i64>) -> vec<2, u64>
fn bitcast_e88e70() {
  var arg_0 = vec2<i64>(1li);
  var res = bitcast<vec2<u64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_e88e70();
}
