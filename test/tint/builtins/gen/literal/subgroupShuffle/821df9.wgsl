enable f16;
enable subgroups;

// fn subgroupShuffle(value: vec<3, f16>, sourceLaneIndex: i32) -> vec<3, f16>
fn subgroupShuffle_821df9() {
  var res = subgroupShuffle(vec3<f16>(1.h), 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_821df9();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_821df9();
}
