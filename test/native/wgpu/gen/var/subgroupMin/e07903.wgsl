// fn subgroupMin(value: vec<2, u64>) -> vec<2, u64>
fn subgroupMin_e07903() {
  var arg_0 = vec2<u64>(1lu);
  var res = subgroupMin(arg_0);
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_e07903();
}
