// fn bitcast<T: vec<4, f64>>(vec<4, i64>) -> vec<4, f64>
fn bitcast_9be22e() {
  var arg_0 = vec4<i64>(1li);
  var res = bitcast<vec4<f64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_9be22e();
}
