enable subgroups;

// fn subgroupMin(value: f32) -> f32
fn subgroupMin_7def0a() {
  var arg_0 = 1.f;
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_7def0a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_7def0a();
}
