enable f16;
enable subgroups;

// fn subgroupMin(value: vec<4, f16>) -> vec<4, f16>
fn subgroupMin_cd3b9d() {
  var arg_0 = vec4<f16>(1.h);
  var res = subgroupMin(arg_0);
}

@fragment
fn fragment_main() {
  subgroupMin_cd3b9d();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMin_cd3b9d();
}
