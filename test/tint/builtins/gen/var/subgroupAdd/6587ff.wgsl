enable subgroups;

// fn subgroupAdd(value: vec<3, u32>) -> vec<3, u32>
fn subgroupAdd_6587ff() {
  var arg_0 = vec3<u32>(1u);
  var res = subgroupAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAdd_6587ff();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_6587ff();
}
