// fn bitcast<T: vec<4, i64>>(vec<4, f64>) -> vec<4, i64>
fn bitcast_46599c() {
  var arg_0 = vec4<f64>(1.lf);
  var res = bitcast<vec4<i64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_46599c();
}
