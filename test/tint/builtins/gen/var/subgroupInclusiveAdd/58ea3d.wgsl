enable f16;
enable subgroups;

// fn subgroupInclusiveAdd(value: vec<4, f16>) -> vec<4, f16>
fn subgroupInclusiveAdd_58ea3d() {
  var arg_0 = vec4<f16>(1.h);
  var res = subgroupInclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupInclusiveAdd_58ea3d();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupInclusiveAdd_58ea3d();
}
