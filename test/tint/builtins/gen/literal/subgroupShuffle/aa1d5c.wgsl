enable f16;
enable subgroups;

// fn subgroupShuffle(value: vec<2, f16>, sourceLaneIndex: u32) -> vec<2, f16>
fn subgroupShuffle_aa1d5c() {
  var res = subgroupShuffle(vec2<f16>(1.h), 1u);
}

@fragment
fn fragment_main() {
  subgroupShuffle_aa1d5c();
}

@compute @workgroup_size(1)
fn compute_main() {
  subgroupShuffle_aa1d5c();
}
