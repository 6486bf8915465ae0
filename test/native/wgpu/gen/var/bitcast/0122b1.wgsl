// fn bitcast<T: vec<4, i64>>(vec<4, i64>) -> vec<4, i64>
fn bitcast_0122b1() {
  var arg_0 = vec4<i64>(1li);
  var res = bitcast<vec4<i64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_0122b1();
}
