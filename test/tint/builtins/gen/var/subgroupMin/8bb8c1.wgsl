enable subgroups;

// fn subgroupMin(value: vec<2, u32>) -> vec<2, u32>
fn subgroupMin_8bb8c1() {
  var arg_0 = vec2<u32>(1u);
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_8bb8c1();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_8bb8c1();
}
