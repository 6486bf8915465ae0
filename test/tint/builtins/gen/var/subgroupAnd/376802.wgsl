enable subgroups;

// fn subgroupAnd(value: vec<2, u32>) -> vec<2, u32>
fn subgroupAnd_376802() {
  var arg_0 = vec2<u32>(1u);
  var res = subgroupAnd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAnd_376802();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAnd_376802();
}
