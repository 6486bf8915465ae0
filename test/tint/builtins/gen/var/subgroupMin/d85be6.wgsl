enable f16;
enable subgroups;

// fn subgroupMin(value: vec<2, f16>) -> vec<2, f16>
fn subgroupMin_d85be6() {
  var arg_0 = vec2<f16>(1.h);
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_d85be6();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_d85be6();
}
