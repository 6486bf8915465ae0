enable f16;
enable subgroups;

// fn subgroupMul(value: f16) -> f16
fn subgroupMul_2941a2() {
  var arg_0 = 1.h;
  var res = subgroupMul(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMul_2941a2();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMul_2941a2();
}
