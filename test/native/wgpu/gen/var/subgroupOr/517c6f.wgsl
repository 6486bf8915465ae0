// fn subgroupOr(value: vec<2, u64>) -> vec<2, u64>
fn subgroupOr_517c6f() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupOr(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_517c6f();
}
