enable subgroups;

// fn subgroupOr(value: vec<3, i32>) -> vec<3, i32>
fn subgroupOr_03343f() {
  var res = subgroupOr(vec3<i32>(1i));
}

@fragment
fn fragment_main() {
  subgroupOr_03343f();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupOr_03343f();
}
