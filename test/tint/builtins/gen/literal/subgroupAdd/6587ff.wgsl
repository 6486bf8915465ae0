enable subgroups;

// fn subgroupAdd(value: vec<3, u32>) -> vec<3, u32>
fn subgroupAdd_6587ff() {
  var res = subgroupAdd(vec3<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupAdd_6587ff();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_6587ff();
}
