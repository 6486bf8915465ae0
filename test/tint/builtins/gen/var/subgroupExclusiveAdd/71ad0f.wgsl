enable subgroups;

// fn subgroupExclusiveAdd(value: vec<4, f32>) -> vec<4, f32>
fn subgroupExclusiveAdd_71ad0f() {
  var arg_0 = vec4<f32>(1.f);
  var res = subgroupExclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_71ad0f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_71ad0f();
}
