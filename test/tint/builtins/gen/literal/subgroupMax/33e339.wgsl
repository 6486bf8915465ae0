enable f16;
enable subgroups;

// fn subgroupMax(value: vec<4, f16>) -> vec<4, f16>
fn subgroupMax_33e339() {
  var res = subgroupMax(vec4<f16>(1.h));
}

@fragment
fn fragment_main() {
  subgroupMax_33e339();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupMax_33e339();
}
