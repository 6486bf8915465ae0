enable f16;
enable subgroups;

// fn subgroupMin(value: f16) -> f16
fn subgroupMin_8ffadc() {
  var arg_0 = 1.h;
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_8ffadc();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_8ffadc();
}
