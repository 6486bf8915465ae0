enable subgroups;

// fn subgroupAdd(value: vec<4, i32>) -> vec<4, i32>
fn subgroupAdd_28db2c() {
  var res = subgroupAdd(vec4<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupAdd_28db2c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_28db2c();
}
