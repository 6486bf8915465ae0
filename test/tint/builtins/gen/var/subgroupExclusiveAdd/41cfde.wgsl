enable subgroups;

// fn subgroupExclusiveAdd(value: vec<3, f32>) -> vec<3, f32>
fn subgroupExclusiveAdd_41cfde() {
  var arg_0 = vec3<f32>(1.f);
  var res = subgroupExclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_41cfde();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_41cfde();
}
