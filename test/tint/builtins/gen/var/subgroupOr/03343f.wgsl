enable subgroups;

// fn subgroupOr(value: vec<3, i32>) -> vec<3, i32>
fn subgroupOr_03343f() {
  var arg_0 = vec3<i32>(1i);
  var res = subgroupOr(arg_0);
}

@fragment
fn fragment_main() {
  subgroupOr_03343f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_03343f();
}
