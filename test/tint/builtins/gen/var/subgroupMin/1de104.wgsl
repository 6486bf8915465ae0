enable subgroups;

// fn subgroupMin(value: vec<4, i32>) -> vec<4, i32>
fn subgroupMin_1de104() {
  var arg_0 = vec4<i32>(1i);
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_1de104();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_1de104();
}
