enable subgroups;

// fn subgroupExclusiveAdd(value: vec<4, u32>) -> vec<4, u32>
fn subgroupExclusiveAdd_ec300f() {
  var res = subgroupExclusiveAdd(vec4<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_ec300f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_ec300f();
}
