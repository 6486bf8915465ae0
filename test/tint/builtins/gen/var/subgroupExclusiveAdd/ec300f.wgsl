enable subgroups;

// fn subgroupExclusiveAdd(value: vec<4, u32>) -> vec<4, u32>
fn subgroupExclusiveAdd_ec300f() {
  var arg_0 = vec4<u32>(1u);
  var res = subgroupExclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_ec300f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_ec300f();
}
