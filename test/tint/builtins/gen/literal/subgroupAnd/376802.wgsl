enable subgroups;

// fn subgroupAnd(value: vec<2, u32>) -> vec<2, u32>
fn subgroupAnd_376802() {
  var res = subgroupAnd(vec2<u32>(1u));
}

@fragment
fn fragment_main() {
  subgroupAnd_376802();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_376802();
}
