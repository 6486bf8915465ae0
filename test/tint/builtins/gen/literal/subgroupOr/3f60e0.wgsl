enable subgroups;

// fn subgroupOr(value: vec<2, i32>) -> vec<2, i32>
fn subgroupOr_3f60e0() {
  var res = subgroupOr(vec2<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupOr_3f60e0();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_3f60e0();
}
