enable subgroups;

// fn subgroupAdd(value: vec<4, u32>) -> vec<4, u32>
fn subgroupAdd_fbc357() {
  var res = subgroupAdd(vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupAdd_fbc357();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_fbc357();
}
