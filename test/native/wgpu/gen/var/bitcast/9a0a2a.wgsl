// fn bitcast<T: vec<3, i64>>(vec<3, i64>) -> vec<3, i64>
fn bitcast_9a0a2a() {
  var arg_0 = vec3<i64>(1li);
  var res = bitcast<vec3<i64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_9a0a2a();
}
