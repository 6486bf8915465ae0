// fn bitcast<T: vec<3, u64>>(vec<3, i64>) -> vec<3, u64>
fn bitcast_184b18() {
  var arg_0 = vec3<i64>(1li);
  var res = bitcast<vec3<u64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_184b18();
}
