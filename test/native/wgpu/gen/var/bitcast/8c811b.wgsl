// fn bitcast<T: vec<2, i64>>(vec<2, u64>) -> vec<2, i64>
fn bitcast_8c811b() {
  var arg_0 = vec2<u64>(1lu);
  var res = bitcast<vec2<i64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_8c811b();
}
