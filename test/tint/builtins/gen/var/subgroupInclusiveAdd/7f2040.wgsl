enable f16;
enable subgroups;

// fn subgroupInclusiveAdd(value: vec<3, f16>) -> vec<3, f16>
fn subgroupInclusiveAdd_7f2040() {
  var arg_0 = vec3<f16>(1.h);
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_7f2040();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_7f2040();
}
