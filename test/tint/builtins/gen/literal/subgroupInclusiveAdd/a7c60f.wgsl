enable f16;
enable subgroups;

// fn subgroupInclusiveAdd(value: vec<2, f16>) -> vec<2, f16>
fn subgroupInclusiveAdd_a7c60f() {
  var res = subgroupInclusiveAdd(vec2<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_a7c60f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_a7c60f();
}
