enable f16;
enable subgroups;

// fn subgroupExclusiveAdd(value: vec<2, f16>) -> vec<2, f16>
fn subgroupExclusiveAdd_01de08() {
  var res = subgroupExclusiveAdd(vec2<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_01de08();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_01de08();
}
