// fn bitcast<T: vec<3, u64>>(vec<3, u64>) -> vec<3, u64>
fn bitcast_320592() {
  var arg_0 = vec3<u64>(1lu);
  var res = bitcast<vec3<u64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_320592();
}
