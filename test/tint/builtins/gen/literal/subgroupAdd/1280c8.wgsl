enable subgroups;

// fn subgroupAdd(value: vec<2, u32>) -> vec<2, u32>
fn subgroupAdd_1280c8() {
  var res = subgroupAdd(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupAdd_1280c8();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_1280c8();
}
