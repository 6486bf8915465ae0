enable f16;
enable subgroups;

// fn subgroupAdd(value: f16) -> f16
fn subgroupAdd_225207() {
  var res = subgroupAdd(1.h);
}

@fragment
fn fragment_main() {
  subgroupAdd_225207();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_225207();
}
