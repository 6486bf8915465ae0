enable subgroups;

// fn subgroupMin(value: vec<2, i32>) -> vec<2, i32>
fn subgroupMin_0bc13a() {
  var arg_0 = vec2<i32>(1i);
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_0bc13a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_0bc13a();
}
