enable f16;
enable subgroups;

// fn subgroupShuffle(value: vec<2, f16>, sourceLaneIndex: i32) -> vec<2, f16>
fn subgroupShuffle_8c3fd2() {
  var res = subgroupShuffle(vec2<f16>(1.h), 1i);
}

@fragment
fn fragment_main() {
  subgroupShuffle_8c3fd2();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_8c3fd2();
}
