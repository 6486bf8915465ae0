// fn bitcast<T: vec<3, i64>>(vec<3, u64>) -> vec<3, i64>
fn bitcast_d0ea10() {
  var arg_0 = vec3<u64>(1lu);
  var res = bitcast<vec3<i64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_d0ea10();
}
