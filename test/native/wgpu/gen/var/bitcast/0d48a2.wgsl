// fn bitcast<T: vec<2, u64>>(vec<2, u64>) -> vec<2, u64>
fn bitcast_0d48a2() {
  var arg_0 = vec2<u64>(1lu);
  var res = bitcast<vec2<u64>>(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  bitcast_0d48a2();
}
