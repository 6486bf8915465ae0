enable f16;
enable subgroups;

// fn subgroupAdd(value: f16) -> f16
fn subgroupAdd_225207() {
  var arg_0 = 1.h;
  var res = subgroupAdd(arg_0);
}

@fragment
fn fragment_main() {
  subgroupAdd_225207();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupAdd_225207();
}
