enable f16;
enable subgroups;

// fn subgroupExclusiveAdd(value: vec<4, f16>) -> vec<4, f16>
fn subgroupExclusiveAdd_95e984() {
  var arg_0 = vec4<f16>(1.h);
  var res = subgroupExclusiveAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupExclusiveAdd_95e984();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupExclusiveAdd_95e984();
}
