enable f16;
enable subgroups;

// fn subgroupShuffle(value: vec<4, f16>, sourceLaneIndex: u32) -> vec<4, f16>
fn subgroupShuffle_7ba2d5() {
  var res = subgroupShuffle(vec4<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_7ba2d5();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_7ba2d5();
}
