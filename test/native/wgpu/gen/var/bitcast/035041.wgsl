// fn bitcast<T: vec<4, u64>>(vec<4, f64>) -> vec<4, u64>
fn bitcast_035041() {
  var arg_0 = vec4<f64>(1.lf);
  var res = bitcast<vec4<u64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_035041();
}
