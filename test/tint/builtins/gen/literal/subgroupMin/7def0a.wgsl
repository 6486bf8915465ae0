enable subgroups;

// fn subgroupMin(value: f32) -> f32
fn subgroupMin_7def0a() {
  var res = subgroupMin(1.f);
}

@fragment
fn fragment_main() {
  subgroupMin_7def0a();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_7def0a();
}
