// fn bitcast<T: vec<3, f64>>(vec<3, i64>) -> vec<3, f64>
fn bitcast_1153f4() {
  var arg_0 = vec3<i64>(1li);
  var res = bitcast<vec3<f64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_1153f4();
}
