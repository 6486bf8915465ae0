enable subgroups;

// fn subgroupMin(value: vec<2, u32>) -> vec<2, u32>
fn subgroupMin_8bb8c1() {
  var res = subgroupMin(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupMin_8bb8c1();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_8bb8c1();
}
