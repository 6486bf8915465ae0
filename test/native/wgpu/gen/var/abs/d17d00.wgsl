// fn abs(vec<3, i64>) -> vec<3, i64>
fn abs_d17d00() {
  var arg_0 = vec3<i64>(1li);
  var res = abs(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  abs_d17d00();
}
