enable f16;
enable subgroups;

// fn subgroupMin(value: f16) -> f16
fn subgroupMin_8ffadc() {
  var res = subgroupMin(1.h);
}

@fragment
fn fragment_main() {
  subgroupMin_8ffadc();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_8ffadc();
}
